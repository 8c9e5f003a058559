import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";
import { Icon, type IconName } from "./Icon.tsx";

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

interface IconProps extends ComponentProps<"button"> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, className, ...rest }: IconProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(styles.icon, className)}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
