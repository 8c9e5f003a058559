import type { ComponentProps, ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import styles from "./Note.module.css";

/** Something that the author should see to. */
export function Note({ children, ...rest }: ComponentProps<"div">): ReactNode {
  return (
    <div className={styles.note} {...rest}>
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
