import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./CalmWaters.module.css";

/** An empty scope, and why there is nothing on it. */
export function CalmWaters({ why }: { readonly why: "none" | "filtered" | "unranked" }): ReactNode {
  const t = useText();
  return (
    <div className={styles.calm}>
      <svg aria-hidden="true" viewBox="-50 -50 100 100">
        <circle r="48" />
        <circle r="32" />
        <circle r="16" />
        <path d="M-48 0h96M0-48v96" />
        <g className={styles.sweep}>
          <path d="M0 0v-48a48 48 0 0 1 34 14z" />
          <line x2="34" y2="-34" />
        </g>
      </svg>
      <h3>{t(`record.empty.${why}.title`)}</h3>
      <p>{t(`record.empty.${why}.body`)}</p>
    </div>
  );
}
