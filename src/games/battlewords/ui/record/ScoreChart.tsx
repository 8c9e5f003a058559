import { type ReactNode, useId } from "react";
import { TIERS } from "../../rules/score.ts";
import { useText } from "../../text/text.ts";
import styles from "./ScoreChart.module.css";

/** In pixels. Widths are percentages, so the chart stretches while its text and dots do not. */
const MARGIN = 12;
const LEAST_HEIGHT = 130;
/** The tiers are four points apart, and a name must fit between two. */
const LEAST_PER_POINT = 3.75;
/** The axis always spans this much, so that every tier is in view. */
const LEAST_SPAN = [30, 46];

interface Axis {
  readonly floor: number;
  readonly height: number;
  readonly y: (score: number) => number;
}

/** Scores, oldest first, over a band for each tier. */
export function ScoreChart({ scores }: { readonly scores: readonly number[] }): ReactNode {
  const t = useText();
  const titleId = useId();
  const { floor, height, y } = axisFor(scores);
  const dots = scores.map((score, index) => ({
    score,
    x: ((index + 0.5) / scores.length) * 100,
    y: y(score),
  }));
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const peak = dots.findLast(({ score }) => score === highest);
  const summary = t("record.chart.summary", {
    first: scores[0],
    last: scores.at(-1),
    lowest,
    highest,
  });

  return (
    <figure aria-labelledby={titleId} className={styles.chart}>
      <h3 id={titleId}>{t("record.chart.title", { count: scores.length })}</h3>
      <svg role="img" aria-label={summary} width="100%" height={height}>
        {TIERS.map(({ tier, from }) => (
          <g key={tier}>
            <rect className={styles.band} width="100%" height={y(from)} />
            <line className={styles.rule} x2="100%" y1={y(from)} y2={y(from)} />
            <text x="8" y={y(from) - 3.5}>
              <tspan>{from}</tspan> {t(`tier.${tier}`)}
            </text>
          </g>
        ))}
        <text x="8" y={y(floor) + 4}>
          <tspan>{floor}</tspan>
        </text>
        <svg aria-hidden="true" x="29%" width="69%" className={styles.plot}>
          <svg aria-hidden="true" viewBox={`0 0 100 ${height}`} preserveAspectRatio="none">
            <polyline points={dots.map((dot) => `${dot.x},${dot.y}`).join(" ")} />
          </svg>
          {dots.map((dot) => (
            <circle
              key={dot.x}
              cx={`${dot.x}%`}
              cy={dot.y}
              r={dot === peak ? 5 : 3}
              data-peak={dot === peak}
            />
          ))}
          {peak && (
            <text x={`${peak.x}%`} y={peak.y - 9} textAnchor="middle">
              <tspan>{highest}</tspan>
            </text>
          )}
        </svg>
      </svg>
    </figure>
  );
}

function axisFor(scores: readonly number[]): Axis {
  const floor = Math.min(...scores, ...LEAST_SPAN);
  const span = Math.max(...scores, ...LEAST_SPAN) - floor;
  const perPoint = Math.max(LEAST_PER_POINT, LEAST_HEIGHT / span);
  // The highest dot has its score above it.
  const height = span * perPoint + 3 * MARGIN;
  return { floor, height, y: (score) => height - MARGIN - (score - floor) * perPoint };
}
