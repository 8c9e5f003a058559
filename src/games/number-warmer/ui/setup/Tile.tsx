import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import styles from "./Tile.module.css";

/** A radio button, drawn as a big key around its children. */
export function Tile({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <RadioTile className={clsx(styles.tile, className)} {...rest} />;
}
