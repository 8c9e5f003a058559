import type { ReactNode } from "react";
import { Page } from "#web/frame/Page.tsx";
import { DEN } from "#web/frame/scenery.ts";
import type { GameBox } from "#web/game-box.ts";
import { cutOff } from "#web/offline/connection.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useSharedText } from "#web/text/text.ts";
import { useWatched } from "#web/watched.ts";
import { Arrival } from "../Arrival.tsx";
import { CarryOn } from "./CarryOn.tsx";
import styles from "./Home.module.css";
import { ShelvedBox } from "./ShelvedBox.tsx";
import { useReadyOffline } from "./useReadyOffline.ts";

/** A den, with the games on its shelf. */
export function Home({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const why = useWatched(cutOff);
  const ready = useReadyOffline(why !== undefined);

  function obstacleTo({ id, needsServer }: GameBox): string | undefined {
    if (!why) return undefined;
    if (needsServer) return t("home.obstacle.needsServer");
    return ready.includes(id) ? undefined : t("home.obstacle.notKept");
  }

  return (
    <Page colour={DEN.colour} className={styles.den}>
      <header className={styles.sign}>
        <h1>{t("home.name")}</h1>
        <p aria-live="polite">{t(`home.${why ?? "tagline"}`)}</p>
        <SettingsButton className={styles.settings} />
      </header>
      <CarryOn boxes={boxes} />
      <nav aria-label={t("home.shelf")} className={styles.shelf}>
        {boxes.map((box) => (
          <ShelvedBox key={box.id} box={box} obstacle={obstacleTo(box)} />
        ))}
      </nav>
      <footer className={styles.floor}>
        <img src={DEN.lid} alt="" />
        <p>{t("home.promise")}</p>
      </footer>
      <Arrival />
    </Page>
  );
}
