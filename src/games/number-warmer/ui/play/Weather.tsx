import type { ReactNode } from "react";
import type { Verdict } from "../../rules/guess.ts";
import { MARKS } from "./marks.ts";
import styles from "./Weather.module.css";

const MOST_PIECES = 20;
/** Multiples of it, less their whole part, spread evenly without looking regular. */
const GOLDEN = 0.618;
const WISP = "M7 22c-5-6 5-9 0-15m10 12c-5-6 5-10 0-16";

/** Steam that rises or snow that falls across the screen, thicker as the streak grows. */
export function Weather({ verdict, warmth }: { verdict: Verdict; warmth: number }): ReactNode {
  if (verdict !== "WARMER" && verdict !== "COLDER") return null;
  const pieces = Array.from({ length: Math.round(Math.abs(warmth) * MOST_PIECES) }, (_, i) => i);
  return (
    <div className={verdict === "WARMER" ? styles.steam : styles.snow}>
      {pieces.map((piece) => (
        <svg
          key={piece}
          aria-hidden="true"
          viewBox="0 0 24 24"
          style={{
            "--across": (piece * GOLDEN) % 1,
            "--lag": ((piece * 3) % 7) / 7,
            "--down": (piece % 4) / 4,
          }}
        >
          <path d={verdict === "WARMER" ? WISP : MARKS.COLDER} />
        </svg>
      ))}
    </div>
  );
}
