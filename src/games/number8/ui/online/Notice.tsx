import type { ReactNode } from "react";
import styles from "./Notice.module.css";

/** A line about the room, along the top of the page. */
export function Notice({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div role="alert" className={styles.notice}>
      {children}
    </div>
  );
}
