import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Thermometer.module.css";

const MOUTHS = {
  cold: "m27 224 5-5 5 5 5-5 5 5 5-5",
  mild: "M31 219q9 8 18 0",
  warm: "M29 217h22a11 11 0 0 1-22 0z",
};

/** The game's mascot. It shows only what the verdicts have already said. */
export function Thermometer({
  warmth,
  className,
}: {
  warmth: number;
  className?: string;
}): ReactNode {
  const mood = warmth === 0 ? "mild" : warmth > 0 ? "warm" : "cold";
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 80 250"
      className={clsx(styles.thermometer, styles[mood], className)}
      style={{ "--level": 0.55 + warmth * 0.45 }}
    >
      <path className={styles.glass} d="M20 24a20 20 0 0 1 40 0v156a36 36 0 1 1-40 0z" />
      <rect className={styles.channel} x="31" y="16" width="18" height="180" rx="9" />
      <rect className={styles.column} x="31" y="16" width="18" height="180" rx="9" />
      <circle className={styles.bulb} cx="40" cy="210" r="29" />
      <path className={styles.ticks} d="M52 40h8m-5 22h5m-8 22h8m-5 22h5m-8 22h8m-5 22h5" />
      <g className={styles.face}>
        <path d="M30 203v4m20-4v4" strokeWidth="6" />
        <path className={styles.mouth} d={MOUTHS[mood]} strokeWidth="3.5" />
      </g>
      <path className={styles.shine} d="M19 201q3-9 11-13" />
    </svg>
  );
}
