import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { singleTap } from "#web/controls/single-tap.ts";
import { Page } from "#web/frame/Page.tsx";
import { makeObservable, useObservable } from "#web/state/observable.ts";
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
  return (
    <Page
      grows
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

const stirs = makeObservable(0);

/** Makes the swells roll for a moment. They are otherwise still, to spare the battery. */
export function stirOcean(): void {
  stirs.set(stirs.get() + 1);
}

/** The backdrop: a sky with its moon or sun, and three swells. */
const Ocean = memo(function Ocean({ starry }: { readonly starry: boolean }): ReactNode {
  const stir = useObservable(stirs);
  return (
    <div className={styles.ocean}>
      {starry && <div className={styles.stars} />}
      <div className={styles.orb} />
      <div key={stir} className={stir > 0 ? styles.stirred : undefined}>
        <div className={styles.far} />
        <div className={styles.middle} />
        <div className={styles.near} />
      </div>
    </div>
  );
});
