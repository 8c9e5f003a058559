import type { ReactNode } from "react";
import type { TrickyStep } from "../../review/tricky-review.ts";
import styles from "./LikelyPlaces.module.css";
import { usePercent } from "./usePercent.ts";

const MOST_SHOWN = 7;

/** A close look at the tallest part of the heat strip, with each place's chance written out. */
export function LikelyPlaces({ step }: { readonly step: TrickyStep }): ReactNode {
  const percent = usePercent();
  const { guess, chances, top } = step;
  const distance = (number: number): number => Math.abs(number - guess.number);
  const places = [...chances]
    .sort(([a, chanceOfA], [b, chanceOfB]) => chanceOfB - chanceOfA || distance(a) - distance(b))
    .slice(0, MOST_SHOWN)
    .sort(([a], [b]) => a - b);
  return (
    <dl className={styles.places}>
      {places.map(([number, chance]) => (
        <div key={number} style={{ "--heat": chance / top }}>
          <dt data-guessed={number === guess.number}>{number}</dt>
          <dd>{percent(chance)}</dd>
        </div>
      ))}
    </dl>
  );
}
