import type { ReactNode } from "react";
import styles from "./Ocean.module.css";

/** The backdrop: a starry sky, and three swells rolling at their own speeds. */
export function Ocean(): ReactNode {
  return (
    <div className={styles.ocean}>
      <div className={styles.moon} />
      <div className={styles.far} />
      <div className={styles.middle} />
      <div className={styles.near} />
    </div>
  );
}
