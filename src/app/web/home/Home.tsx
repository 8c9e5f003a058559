import { type ReactNode, useEffect, useState } from "react";
import { DEN } from "#web/frame/DeadEnd.tsx";
import { Page } from "#web/frame/Page.tsx";
import type { GameBox } from "#web/game-box.ts";
import { isSiteCached } from "#web/offline/cache.ts";
import { outage } from "#web/offline/outage.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useSharedText } from "#web/text/text.ts";
import { useWatched } from "#web/watched.ts";
import { CarryOn } from "./CarryOn.tsx";
import styles from "./Home.module.css";
import { ShelvedBox } from "./ShelvedBox.tsx";

/** A den, with the games on its shelf. */
export function Home({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const why = useWatched(outage);
  const [isCached, setIsCached] = useState<boolean>();
  useEffect(() => {
    if (why) void isSiteCached().then(setIsCached);
  }, [why]);

  function obstacleTo({ needsServer }: GameBox): string | undefined {
    if (!why) return undefined;
    if (needsServer) return t("home.obstacle.needsServer");
    return isCached === false ? t("home.obstacle.notKept") : undefined;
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
    </Page>
  );
}
