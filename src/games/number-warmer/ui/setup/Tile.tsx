import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Tile.module.css";

/** A radio button, drawn as a big key around its children. */
export function Tile({ children, className, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className={clsx(styles.tile, className)}>
      <input type="radio" {...input} />
      {children}
    </label>
  );
}
