import clsx from "clsx";
import type { ReactNode } from "react";
import { Page } from "#web/frame/Page.tsx";
import { label } from "../label.ts";
import styles from "./Toy.module.css";
import { useFocusRescue } from "./useFocusRescue.ts";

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
  const page = useFocusRescue();
  return (
    <Page
      ref={page}
      title={title ?? label.title}
      colour="#ffd98a"
      className={clsx(styles.colours, styles.toy, className)}
      style={{ "--warmth": warmth }}
    >
      {children}
    </Page>
  );
}
