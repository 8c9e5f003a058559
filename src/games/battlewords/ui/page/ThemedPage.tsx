import clsx from "clsx";
import { type ReactNode, useLayoutEffect } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { Page } from "#web/frame/Page.tsx";
import { useObservable } from "#web/state/observable.ts";
import { BAR_COLOURS, chosenTheme } from "./display-settings.ts";
import palettes from "./palettes.module.css";
import styles from "./ThemedPage.module.css";

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** A page on the ocean, in the player's theme. */
export function ThemedPage({ title, children }: Props): ReactNode {
  const theme = useObservable(chosenTheme);
  useScaledRoot();
  return (
    <Page
      title={title}
      colour={BAR_COLOURS[theme]}
      className={clsx(palettes.page, palettes[theme])}
      {...singleTap}
    >
      <Ocean starry={theme === "night"} />
      {children}
    </Page>
  );
}

/** Sizes are in rems, which only the root's font size can scale. */
function useScaledRoot(): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.classList.add(clsx(styles.scaled));
    return () => root.classList.remove(clsx(styles.scaled));
  }, []);
}

/** The backdrop: a sky with its moon or sun, and three swells rolling at their own speeds. */
function Ocean({ starry }: { readonly starry: boolean }): ReactNode {
  return (
    <div className={styles.ocean}>
      {starry && <div className={styles.stars} />}
      <div className={styles.orb} />
      <div className={styles.far} />
      <div className={styles.middle} />
      <div className={styles.near} />
    </div>
  );
}
