import clsx from "clsx";
import type { ReactNode } from "react";
import { Page } from "#web/frame/Page.tsx";
import styles from "./Toy.module.css";
import { useText } from "./text.ts";

interface Props {
  /** From -1, freezing, to 1, boiling. */
  readonly warmth?: number;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Number Warmer's page: a background that warms and cools. */
export function Toy({ warmth = 0, className, children }: Props): ReactNode {
  const t = useText();
  return (
    <Page
      title={t("title")}
      colour="#ffd98a"
      className={clsx(styles.toy, className)}
      style={{ "--warmth": warmth }}
    >
      {children}
    </Page>
  );
}
