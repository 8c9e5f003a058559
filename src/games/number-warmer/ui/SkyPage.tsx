import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { focusTitleIfLost, useKeptFocus } from "#web/frame/focus.ts";
import { Page } from "#web/frame/Page.tsx";
import { label } from "../label.ts";
import styles from "./SkyPage.module.css";

interface Props {
  /** From -1, freezing, to 1, boiling. */
  readonly warmth?: number;
  /** For the browser's tab, in place of the game's name. */
  readonly title?: string;
  readonly titlesTurn?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The page of every screen, with a sky that warms and cools behind it. */
export function SkyPage({ warmth = 0, title, titlesTurn, className, children }: Props): ReactNode {
  const keptFocus = useKeptFocus("h1");
  useEffect(focusTitleIfLost, []);
  return (
    <Page
      {...keptFocus}
      {...singleTap}
      title={title ?? label.title}
      titlesTurn={titlesTurn}
      colour="#ffd98a"
      className={clsx(styles.colours, styles.sky, className)}
      style={{ "--warmth": warmth }}
    >
      {children}
    </Page>
  );
}
