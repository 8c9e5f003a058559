import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";

interface Props extends ComponentProps<"button"> {
  /** A screen has one primary button: the thing to do next. */
  readonly primary?: boolean;
}

export function Button({ primary, className, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={clsx(styles.button, primary && styles.primary, className)}
      {...rest}
    />
  );
}
