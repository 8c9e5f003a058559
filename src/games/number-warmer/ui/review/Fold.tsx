import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import styles from "./Fold.module.css";

interface Props {
  readonly title: string;
  /** The short answer, which shows while it is folded. */
  readonly gist?: string;
  readonly children: ReactNode;
}

export function Fold({ title, gist, children }: Props): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>
        <Icon name="next" />
        <b>{title}</b> <span>{gist}</span>
      </summary>
      <div>{children}</div>
    </details>
  );
}
