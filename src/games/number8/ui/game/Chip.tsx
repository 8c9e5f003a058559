import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Chip.module.css";

/** A small label in the table's top bar that opens a dialog. `className` styles its face. */
export function Chip({ className, children, ...button }: ComponentProps<"button">): ReactNode {
  return (
    <button type="button" aria-haspopup="dialog" className={styles.chip} {...button}>
      <span className={clsx(styles.face, className)}>{children}</span>
    </button>
  );
}
