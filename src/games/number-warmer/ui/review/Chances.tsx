// How the review shows chances: as percentages, in a table, and on a chart.

import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { against, type Chance, type PlainStep, share } from "../../review/plain-review.ts";
import type { TrickyStep } from "../../review/tricky-review.ts";
import { useText } from "../../text/text.ts";
import { named, otherSeat } from "../room/players.ts";
import styles from "./Chances.module.css";
import { SeatMark } from "./Counters.tsx";

/** Writes a chance from 0 to 1. A tiny chance is never rounded to 0%. */
export function usePercent(): (chance: number) => string {
  const t = useText();
  return (chance) => {
    if (chance > 0 && chance < 0.001) return t("review.tiny");
    return t("review.percent", { value: Number((100 * chance).toFixed(chance < 0.1 ? 1 : 0)) });
  };
}

interface ChanceTableProps<Column> {
  /** Who has the first row. */
  readonly first: Seat;
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly heading: (column: Column) => string;
  readonly cell: (seat: Seat, column: Column) => ReactNode;
}

/** A row of figures for each player's chance of winning. */
export function ChanceTable<Column extends string>(props: ChanceTableProps<Column>): ReactNode {
  const { first, names, columns, heading, cell } = props;
  const t = useText();
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          <th scope="col">{t("review.odds.title")}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {heading(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[first, otherSeat(first)].map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <SeatMark seat={seat} /> <bdi translate="no">{named(names[seat], t).name}</bdi>
            </th>
            {columns.map((column) => (
              <td key={column}>{cell(seat, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ChanceChartProps {
  readonly steps: readonly PlainStep[];
  readonly names: readonly string[];
  /** Whose chance rises from the bottom. */
  readonly seat: Seat;
}

/** Both players' chances. A turn's column shows the effect of the choice, and then of the luck. */
export function ChanceChart({ steps, names, seat }: ChanceChartProps): ReactNode {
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
        aria-label={t("review.chart.plainWords", { ...named(names[seat], t), chances })}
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
      <span aria-hidden="true">{t("review.chart.plain", named(names[otherSeat(seat)], t))}</span>
      <span aria-hidden="true">{t("review.chart.plain", named(names[seat], t))}</span>
    </div>
  );
}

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
