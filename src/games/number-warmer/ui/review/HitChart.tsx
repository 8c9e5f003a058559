import type { ReactNode } from "react";
import type { TrickyStep } from "../../review/tricky-review.ts";
import { useText } from "../../text/text.ts";
import styles from "./Chart.module.css";
import { usePercent } from "./usePercent.ts";

/** Leaves room for the title above the tallest bar. */
const HEADROOM = 1.4;

/** A bar for each guess's chance of hitting, in front of the likeliest number's. */
export function HitChart({ steps }: { readonly steps: readonly TrickyStep[] }): ReactNode {
  const t = useText();
  const percent = usePercent();
  const height = HEADROOM * Math.max(...steps.map(({ top }) => top));
  const bars = (measure: (step: TrickyStep) => number): string =>
    steps.map((step, turn) => `M${turn + 0.1} 1v${-measure(step) / height}h0.8V1z`).join("");
  return (
    <div className={styles.chart}>
      <svg
        role="img"
        aria-label={t("review.chart.trickyWords", {
          chance: percent(Math.max(...steps.map(({ hit }) => hit))),
        })}
        viewBox={`0 0 ${steps.length} 1`}
        preserveAspectRatio="none"
      >
        <path className={styles.likeliest} d={bars(({ top }) => top)} />
        {[0, 1].map((seat) => (
          <path
            key={seat}
            data-seat={seat}
            d={bars(({ guess, hit }) => (guess.seat === seat ? hit : 0))}
          />
        ))}
      </svg>
      <span aria-hidden="true">{t("review.chart.tricky")}</span>
    </div>
  );
}
