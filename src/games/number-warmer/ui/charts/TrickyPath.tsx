import { type ReactNode, useId } from "react";
import type { View } from "../../rules/game.ts";
import { HIGHEST, LOWEST } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import styles from "./TrickyPath.module.css";

const [WIDTH, HEIGHT] = [320, 124];
const PLOT = { left: 28, right: 312, top: 24, bottom: 100 };

/** How many numbers are shown above and below the path. */
const MARGIN = 3;

/** Up to this many guesses, there is room to write each one's number. */
const MOST_LABELS = 16;

/**
 * Where a tricky number stood at each guess. The scale covers only the path, because steps of
 * one would be too small to see on a scale of 1 to 100. A guess off the scale is drawn at its edge.
 */
export function TrickyPath({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const clipId = useId();
  const path = view.revealed?.path ?? [];
  const [start, end] = [path[0], path.at(-1)];
  if (start === undefined || end === undefined) return null;

  const [low, high] = [Math.min(...path), Math.max(...path)];
  const [floor, ceiling] = [Math.max(LOWEST, low - MARGIN), Math.min(HIGHEST, high + MARGIN)];
  const column = (PLOT.right - PLOT.left) / path.length;
  const x = (turn: number): number => PLOT.left + (turn + 0.5) * column;
  const y = (number: number): number => {
    if (number > ceiling) return PLOT.top - 15;
    if (number < floor) return PLOT.bottom + 15;
    return PLOT.bottom - ((number - floor) / (ceiling - floor)) * (PLOT.bottom - PLOT.top);
  };
  const labelled = path.length <= MOST_LABELS;
  const size = labelled ? 8.5 : Math.max(1.5, Math.min(4, column / 2));

  return (
    <figure className={styles.path}>
      <svg
        role="img"
        aria-label={
          labelled
            ? t("review.path.listed", { path: path.map(String) })
            : t("review.path.long", { count: path.length, low, high })
        }
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      >
        <clipPath id={clipId}>
          <rect className={styles.reveal} y={-HEIGHT} width={1.1 * WIDTH} height={3 * HEIGHT} />
        </clipPath>
        {[floor, Math.round((floor + ceiling) / 2), ceiling].map((number) => (
          <g key={number} className={styles.rule} transform={`translate(0 ${y(number)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 5}>{number}</text>
          </g>
        ))}
        <g clipPath={`url(#${clipId})`}>
          <g className={styles.trail} strokeWidth={labelled ? 3.5 : 2}>
            <polyline points={path.map((number, turn) => `${x(turn)},${y(number)}`).join(" ")} />
            {labelled &&
              [...path.entries()].map(([turn, number]) => (
                <circle key={turn} cx={x(turn)} cy={y(number)} r={2} />
              ))}
          </g>
          {[...view.guesses.entries()].map(([turn, { seat, number, verdict }]) => (
            <g
              key={turn}
              data-seat={seat}
              className={styles.guess}
              strokeWidth={size / 6}
              transform={`translate(${x(turn)} ${y(number)})`}
            >
              {verdict === "CORRECT" && <circle className={styles.caught} r={size + 4} />}
              <rect x={-size} y={-size} width={2 * size} height={2 * size} rx={seat ? 1 : size} />
              {labelled && <text>{number}</text>}
            </g>
          ))}
        </g>
      </svg>
      <figcaption>{t(`review.path.${shapeOf(path)}`, { start, end })}</figcaption>
    </figure>
  );
}

function shapeOf(path: readonly number[]): "still" | "back" | "away" {
  if (path.length === 1) return "still";
  return path[0] === path.at(-1) ? "back" : "away";
}
