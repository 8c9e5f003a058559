import clsx from "clsx";
import { type ComponentProps, type ReactNode, use, useLayoutEffect } from "react";
import { Standalone } from "../game-box.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./Page.module.css";
import { useRootClass } from "./useRootClass.ts";

/** What the title leads with: the turn at the table on screen, or how many tables are waiting. */
export const turnsInTitle = makeObservable<"here" | number>(0);

interface Props extends ComponentProps<"main"> {
  /** For the browser's tab. */
  readonly title?: string;
  /** The screen puts the player's turn in `title` itself, so it is not said a second time. */
  readonly titlesTurn?: boolean;
  /** For the browser's own bars, and what shows when a phone scrolls past the edge. */
  readonly colour: string;
  /** On a large screen everything grows together, so that no dialog or page is lost in it. */
  readonly grows?: boolean;
}

/** The root of a screen: at least as tall as the window. */
export function Page({
  title,
  titlesTurn,
  colour,
  grows,
  className,
  children,
  ...rest
}: Props): ReactNode {
  const t = useSharedText();
  const standalone = use(Standalone);
  const turns = useObservable(turnsInTitle);
  const page = title && !standalone ? t("pageTitle", { title }) : (title ?? t("site"));
  const withTurns = t(turns === "here" ? "turnTitle.here" : "turnTitle.waiting", {
    page,
    count: turns,
  });
  useRootClass(grows ? styles.grown : undefined);
  useLayoutEffect(() => {
    document.documentElement.style.background = colour;
  }, [colour]);
  return (
    <main className={clsx(styles.page, className)} {...rest}>
      <title>{turns === 0 || titlesTurn ? page : withTurns}</title>
      <meta name="theme-color" content={colour} />
      {children}
    </main>
  );
}
