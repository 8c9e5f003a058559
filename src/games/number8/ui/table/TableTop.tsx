import type { ReactNode } from "react";
import styles from "./TableTop.module.css";

/** The felt and its wooden rim. A phone has no room for it. */
export function TableTop(): ReactNode {
  return <div className={styles.top} />;
}
