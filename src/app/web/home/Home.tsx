import type { ReactNode, SyntheticEvent } from "react";
import { preloadScreen } from "#web/arrival/preload-screen.ts";
import { CodeBox } from "#web/code/CodeBox.tsx";
import { DEN } from "#web/frame/DeadEnd.tsx";
import { Page } from "#web/frame/Page.tsx";
import type { GameBox } from "#web/game-box.ts";
import { ClassCards, ForTeachers } from "#web/groups/ClassCards.tsx";
import { Groups, StartFamily } from "#web/groups/Groups.tsx";
import { outage } from "#web/offline/outage.ts";
import { isPlayerCurrent } from "#web/player/player.ts";
import { useTurnsOfList } from "#web/player/turns.ts";
import { useFreshPlayer } from "#web/player/useFreshPlayer.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useSharedText } from "#web/text/text.ts";
import { CarryOn } from "./CarryOn.tsx";
import { Games } from "./Games.tsx";
import styles from "./Home.module.css";

/** A den, with the games on its shelf. */
export function Home({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const why = useObservable(outage);
  useFreshPlayer();
  useTurnsOfList();
  const isAsking = useObservable(isPlayerCurrent) === undefined;
  return (
    <Page
      grows
      colour={DEN.colour}
      className={styles.den}
      data-asking={isAsking}
      onPointerOver={preloadLink}
      onFocus={preloadLink}
    >
      <header className={styles.sign}>
        <h1>{t("home.name")}</h1>
        <p aria-live="polite" data-outage={why}>
          {t(`home.${why ?? "tagline"}`)}
        </p>
        <CodeBox className={styles.code} />
        <SettingsButton className={styles.settings} />
      </header>
      <div className={styles.wall}>
        <Games boxes={boxes} />
        <div className={styles.pinboard}>
          <ClassCards />
          <CarryOn boxes={boxes} />
          <Groups />
        </div>
        <div className={styles.furniture}>
          <img src={DEN.lid} alt="" />
        </div>
      </div>
      <footer className={styles.floor}>
        <p>{t("home.promise")}</p>
        <StartFamily />
        {!why && <ForTeachers boxes={boxes} />}
      </footer>
    </Page>
  );
}

/** A link's files are asked for in one round as soon as it is touched, pointed at or focused. */
function preloadLink({ target }: SyntheticEvent): void {
  const link = target instanceof Element && target.closest("a");
  if (link && !outage.get()) preloadScreen(link);
}
