import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./RadioTile.module.css";

/** A radio button that is drawn as its label alone. Style it by `className` and `:has(:checked)`. */
export function RadioTile(props: ComponentProps<"input">): ReactNode {
  const { children, className, lang, ...input } = props;
  return (
    <label lang={lang} className={clsx(styles.tile, className)}>
      <input type="radio" {...input} />
      {children}
    </label>
  );
}
