import type { ReactNode } from "react";
import styles from "./Spotlight.module.css";

/** A ring and a bobbing arrow on whatever holds it. Decoration only: the holder's name says the same. */
export function Pointer({ ringOnly }: { readonly ringOnly?: boolean }): ReactNode {
  return (
    <span aria-hidden="true" className={styles.ring}>
      {!ringOnly && (
        <span className={styles.arrow}>
          <svg aria-hidden="true" viewBox="0 0 24 24">
            <path d="M8 2h8v9h6L12 22 2 11h6z" />
          </svg>
        </span>
      )}
    </span>
  );
}
