import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { CodeBox } from "#web/code/CodeBox.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { DEN } from "#web/frame/DeadEnd.tsx";
import { Page } from "#web/frame/Page.tsx";
import { type DailyGame, type GameBox, useBoxWords } from "#web/game-box.ts";
import { ClassCards, ForTeachers } from "#web/groups/ClassCards.tsx";
import { Groups, StartFamily } from "#web/groups/Groups.tsx";
import { isSiteCached } from "#web/offline/cache.ts";
import { outage } from "#web/offline/outage.ts";
import { isPlayerCurrent } from "#web/player/player.ts";
import { useTurnsOfList } from "#web/player/turns.ts";
import { useFreshPlayer } from "#web/player/useFreshPlayer.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useSharedText } from "#web/text/text.ts";
import { CarryOn } from "./CarryOn.tsx";
import styles from "./Home.module.css";
import shelved from "./ShelvedBox.module.css";
import { Today } from "./Today.tsx";

/** A den, with the games on its shelf. */
export function Home({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const why = useObservable(outage);
  const [isCached, setIsCached] = useState<boolean>();
  useEffect(() => {
    if (why) void isSiteCached().then(setIsCached);
  }, [why]);
  useFreshPlayer();
  useTurnsOfList();
  const isAsking = useObservable(isPlayerCurrent) === undefined;

  function obstacleTo({ needsServer }: GameBox | DailyGame): string | undefined {
    if (!why) return undefined;
    if (needsServer) return t("home.obstacle.needsServer");
    return isCached === false ? t("home.obstacle.notKept") : undefined;
  }

  return (
    <Page colour={DEN.colour} className={styles.den} data-asking={isAsking}>
      <header className={styles.sign}>
        <h1>{t("home.name")}</h1>
        <p aria-live="polite" data-outage={why}>
          {t(`home.${why ?? "tagline"}`)}
        </p>
        <CodeBox className={styles.code} />
        <SettingsButton className={styles.settings} />
      </header>
      <div className={styles.wall}>
        <div className={styles.pinboard}>
          <ClassCards />
          <CarryOn boxes={boxes} />
          <Groups />
        </div>
        <div className={styles.games}>
          <Today boxes={boxes} obstacleTo={obstacleTo} />
          <nav aria-label={t("home.shelf")} className={styles.shelf}>
            {boxes.map((box) => (
              <ShelvedBox key={box.id} box={box} obstacle={obstacleTo(box)} />
            ))}
          </nav>
        </div>
      </div>
      <footer className={styles.floor}>
        <img src={DEN.lid} alt="" />
        <div>
          <p>{t("home.promise")}</p>
          <StartFamily />
          {!why && <ForTeachers boxes={boxes} />}
        </div>
      </footer>
    </Page>
  );
}

interface ShelvedBoxProps {
  readonly box: GameBox;
  /** Why it cannot be played at the moment. It still opens, in case that has changed. */
  readonly obstacle?: string;
}

function ShelvedBox({ box, obstacle }: ShelvedBoxProps): ReactNode {
  const { title, blurb, players } = useBoxWords(box);
  return (
    <div className={shelved.plank}>
      <Link href={`/${box.id}`} className={shelved.box} style={{ "--cardboard": box.colour }}>
        <img src={box.lid} alt="" width={480} height={360} />
        <div className={shelved.label}>
          <h2>{title}</h2>
          <p>{blurb}</p>
          {obstacle ? (
            <small className={shelved.obstacle}>
              <Icon name="warning" />
              {obstacle}
            </small>
          ) : (
            <small>{players}</small>
          )}
        </div>
      </Link>
    </div>
  );
}
