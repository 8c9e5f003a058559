import type { ReactNode } from "react";
import { HIGHEST, LOWEST, NUMBERS } from "../../rules/guess.ts";
import styles from "./NumberStrip.module.css";

const TICKS = NUMBERS.filter((number) => number === LOWEST || number % 10 === 0);

/** The least height of a possible number, so that an unlikely one does not look ruled out. */
const FAINTEST = 0.25;

interface Props {
  /** How likely each number is, on any scale. One that is missing is ruled out. */
  readonly weights: ReadonlyMap<number, number>;
  /** Numbers that were possible until just now. */
  readonly dropped?: readonly number[];
  /** Marks, each placed with `positionOf`. */
  readonly children?: ReactNode;
}

/** How far along the strip the middle of a number's cell is. */
export function positionOf(number: number): string {
  return `${((number - LOWEST + 0.5) / HIGHEST) * 100}%`;
}

export function equalWeights(numbers: readonly number[]): Map<number, number> {
  return new Map(numbers.map((number) => [number, 1]));
}

/** The numbers from 1 to 100, each as tall as it is likely. A screen reader skips it. */
export function NumberStrip({ weights, dropped = [], children }: Props): ReactNode {
  const heaviest = Math.max(...weights.values());
  return (
    <div aria-hidden="true" className={styles.strip}>
      <div className={styles.track}>
        <svg aria-hidden="true" viewBox={`${LOWEST} 0 ${HIGHEST} 1`} preserveAspectRatio="none">
          {dropped.map((number) => (
            <rect key={number} className={styles.dropped} x={number} y={0.6} width={1} height={1} />
          ))}
          {NUMBERS.map((number) => {
            const weight = weights.get(number);
            const heat = weight ? FAINTEST + ((1 - FAINTEST) * weight) / heaviest : 0;
            return <rect key={number} x={number} width={1} height={1} style={{ "--heat": heat }} />;
          })}
        </svg>
        {children}
      </div>
      <div className={styles.ticks}>
        {TICKS.map((number) => (
          <span key={number} style={{ left: positionOf(number) }}>
            {number}
          </span>
        ))}
      </div>
    </div>
  );
}
