import type { ReactNode } from "react";
import styles from "./Ocean.module.css";

/** The backdrop: a sky with its moon or sun, and three swells rolling at their own speeds. */
export function Ocean({ starry }: { readonly starry: boolean }): ReactNode {
  return (
    <div className={styles.ocean}>
      {starry && <div className={styles.stars} />}
      <div className={styles.orb} />
      <div className={styles.far} />
      <div className={styles.middle} />
      <div className={styles.near} />
    </div>
  );
}
