import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { against, type Chance, type PlainStep, share } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import styles from "./Chart.module.css";
import { usePercent } from "./usePercent.ts";

interface Props {
  readonly steps: readonly PlainStep[];
  readonly names: readonly string[];
  /** Whose chance rises from the bottom. */
  readonly seat: Seat;
}

/** The two players share its height. In each column the choice comes first, then the luck. */
export function ChanceChart({ steps, names, seat }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const turns = steps.map(({ guess, had, kept, left, slip }, turn) => {
    const own = (chance: Chance): number => share(guess.seat === seat ? chance : against(chance));
    const choice = `${turn},${1 - own(had)} ${turn + 0.5},${1 - own(kept)}`;
    return { slip, choice, points: `${choice} ${turn + 1},${1 - own(left)}`, end: own(left) };
  });
  const line = turns.map(({ points }) => points).join(" ");
  const chances = [0.5, ...turns.map(({ end }) => end)].map(percent);
  return (
    <div className={styles.chart}>
      <svg
        role="img"
        aria-label={t("review.chart.plainWords", { name: names[seat], chances })}
        viewBox={`0 0 ${steps.length} 1`}
        preserveAspectRatio="none"
      >
        <rect data-seat={otherSeat(seat)} width={steps.length} height={1} />
        <polygon data-seat={seat} points={`0,1 ${line} ${steps.length},1`} />
        <polyline className={styles.line} points={line} />
        {turns.map(
          ({ slip, choice }) =>
            slip && <polyline key={choice} className={styles.slip} points={choice} />,
        )}
      </svg>
      <span aria-hidden="true">{t("review.chart.plain", { name: names[otherSeat(seat)] })}</span>
      <span aria-hidden="true">{t("review.chart.plain", { name: names[seat] })}</span>
    </div>
  );
}
