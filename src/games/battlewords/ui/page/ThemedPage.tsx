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
  /** For a page of panels, between which the moon or sun would show only as a sliver. */
  readonly hidesOrb?: boolean;
  readonly children: ReactNode;
}

/** A page on the ocean, in the player's theme. */
export function ThemedPage({ title, hidesOrb, children }: Props): ReactNode {
  const theme = useObservable(chosenTheme);
  return (
    <Page
      grows
      title={title}
      colour={BAR_COLOURS[theme]}
      className={clsx(palettes.page, palettes[theme])}
      {...singleTap}
    >
      <Ocean starry={theme === "night"} hasOrb={!hidesOrb} />
      {children}
    </Page>
  );
}

const stirs = makeObservable(0);

/** Makes the swells roll for a moment. They are otherwise still, to spare the battery. */
export function stirOcean(): void {
  stirs.set(stirs.get() + 1);
}

interface OceanProps {
  readonly starry: boolean;
  readonly hasOrb: boolean;
}

/** The backdrop: a sky with its moon or sun, and three swells. */
const Ocean = memo(function Ocean({ starry, hasOrb }: OceanProps): ReactNode {
  const stir = useObservable(stirs);
  return (
    <div className={styles.ocean}>
      {starry && <div className={styles.stars} />}
      {hasOrb && <div className={styles.orb} />}
      <div key={stir} className={stir > 0 ? styles.stirred : undefined}>
        <div className={styles.far} />
        <div className={styles.middle} />
        <div className={styles.near} />
      </div>
    </div>
  );
});
