import type { ReactNode } from "react";
import styles from "./CloseUp.module.css";

/** As many as fit in one row on a phone. */
const MOST_TILES = 12;

interface Props {
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** The last few numbers, which are slivers on the number line, written out and crossed off. */
export function CloseUp({ before, after }: Props): ReactNode {
  if (before.length > MOST_TILES) return null;
  return (
    <p aria-hidden="true" className={styles.tiles}>
      {before.map((number) => (
        <span key={number} data-left={after.includes(number)}>
          {number}
        </span>
      ))}
    </p>
  );
}
