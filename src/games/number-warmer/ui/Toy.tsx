import clsx from "clsx";
import type { ReactNode } from "react";
import { Page } from "#web/frame/Page.tsx";
import styles from "./Toy.module.css";
import { useText } from "./text.ts";

interface Props {
  /** From -1, freezing, to 1, boiling. */
  readonly warmth?: number;
  /** For the browser's tab, in place of the game's name. */
  readonly title?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Number Warmer's page: a background that warms and cools. */
export function Toy({ warmth = 0, title, className, children }: Props): ReactNode {
  const t = useText();
  return (
    <Page
      title={title ?? t("title")}
      colour="#ffd98a"
      className={clsx(styles.colours, styles.toy, className)}
      style={{ "--warmth": warmth }}
    >
      {children}
    </Page>
  );
}
