import clsx from "clsx";
import type { ReactNode } from "react";
import type { Guess } from "../rules/guess.ts";
import styles from "./Thermometer.module.css";

/** How far the first, second and any later verdict in a row move the thermometer. */
const STREAK = [0.45, 0.7, 0.88];

/** From -1 to 1. It is worked out from the verdicts alone, so it gives no extra clue. */
export function warmthOf(guesses: readonly Guess[]): number {
  const verdicts = guesses.map(({ verdict }) => verdict).filter((verdict) => verdict !== "SAME");
  const latest = verdicts.at(-1);
  if (latest === "CORRECT") return 1;
  if (latest !== "WARMER" && latest !== "COLDER") return 0;
  const inARow = verdicts.length - 1 - verdicts.findLastIndex((verdict) => verdict !== latest);
  const strength = STREAK[Math.min(inARow, STREAK.length) - 1] as number;
  return latest === "WARMER" ? strength : -strength;
}

const FACES = {
  cold: { eyes: "M30 204v4m20-4v4", mouth: "m27 224 5-5 5 5 5-5 5 5 5-5" },
  mild: { eyes: "M30 203v4m20-4v4", mouth: "M31 219q9 8 18 0" },
  warm: { eyes: "M30 202v5m20-5v5", mouth: "M29 217h22a11 11 0 0 1-22 0z" },
  boiling: { eyes: "M25 207q5-8 10 0m10 0q5-8 10 0", mouth: "M26 215h28a14 15 0 0 1-28 0z" },
};

function moodAt(warmth: number): keyof typeof FACES {
  if (warmth === 1) return "boiling";
  if (warmth === 0) return "mild";
  return warmth > 0 ? "warm" : "cold";
}

interface Props {
  /** From -1, freezing, to 1, boiling. */
  readonly warmth: number;
  /** Each new value makes it hop or shiver, even if the warmth stays as it was. */
  readonly jolt?: number;
  readonly className?: string;
}

/** The game's mascot. */
export function Thermometer({ warmth, jolt, className }: Props): ReactNode {
  const mood = moodAt(warmth);
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 80 250"
      data-mood={mood}
      data-jolt={jolt && jolt % 2}
      className={clsx(styles.thermometer, className)}
      style={{ "--level": 0.55 + warmth * 0.45, "--strength": Math.abs(warmth) }}
    >
      <g className={styles.steam}>
        <path d="M9 165c-8-10 8-16 0-28" />
        <path d="M71 150c-8-10 8-16 0-28" />
        <path d="M9 95c-8-10 8-16 0-28" />
        <path d="M71 70c-8-10 8-16 0-28" />
      </g>
      <path className={styles.icicles} d="m13 228 6 26 7-16 7 24 7-19 8 21 6-25 7 13 6-24z" />
      <path className={styles.glass} d="M20 24a20 20 0 0 1 40 0v156a36 36 0 1 1-40 0z" />
      <rect className={styles.channel} x="31" y="16" width="18" height="180" rx="9" />
      <rect className={styles.column} x="31" y="16" width="18" height="180" rx="9" />
      <circle className={styles.bulb} cx="40" cy="210" r="29" />
      <path className={styles.ticks} d="M52 40h8m-5 22h5m-8 22h8m-5 22h5m-8 22h8m-5 22h5" />
      <path className={styles.cheeks} d="M20 215h2m36 0h2" />
      <path className={styles.eyes} d={FACES[mood].eyes} />
      <path className={styles.mouth} d={FACES[mood].mouth} />
      <path className={styles.shine} d="M19 201q3-9 11-13" />
      <g className={styles.frost}>
        <path d="M16 25a24 24 0 0 1 48 0v9q-5 8-9-3-5 20-11 0-6 7-10-2-6 18-11 1-7 5-7-5z" />
        <path d="M50 172h13l6 24H56z" fill="#ff5436" />
        <rect x="14" y="165" width="52" height="16" rx="8" fill="#ff5436" />
      </g>
    </svg>
  );
}
