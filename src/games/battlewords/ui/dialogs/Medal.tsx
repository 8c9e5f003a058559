import clsx from "clsx";
import type { ReactNode } from "react";
import { TIERS, tierOf } from "../../rules/score.ts";
import { useText } from "../../text/text.ts";
import styles from "./Medal.module.css";

/** The score in a porthole, with a star for each tier reached. */
export function Medal({ score }: { readonly score: number }): ReactNode {
  const t = useText();
  return (
    <div className={clsx(styles.medal, styles[tierOf(score)])}>
      <div className={styles.porthole}>
        <b>{score}</b> {t("result.points", { count: score })}
      </div>
      <div className={styles.stars}>
        {TIERS.toReversed().map(({ tier, from }) => (
          <svg key={tier} aria-hidden="true" viewBox="0 0 24 24" data-earned={score >= from}>
            <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
          </svg>
        ))}
      </div>
    </div>
  );
}
