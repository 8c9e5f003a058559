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
  /** Fills a large screen with hills, for a page that would otherwise be lost in the sky. */
  readonly withLand?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The page of every screen, with a sky that warms and cools behind it. */
export function SkyPage(props: Props): ReactNode {
  const { warmth = 0, title, titlesTurn, withLand, className, children } = props;
  const keptFocus = useKeptFocus("h1");
  useEffect(focusTitleIfLost, []);
  return (
    <Page
      {...keptFocus}
      {...singleTap}
      title={title ?? label.title}
      titlesTurn={titlesTurn}
      grows
      colour="#ffd98a"
      className={clsx(styles.colours, styles.sky, withLand && styles.land, className)}
      style={{ "--warmth": warmth }}
    >
      {children}
    </Page>
  );
}
