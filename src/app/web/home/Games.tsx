import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { Icon } from "#web/controls/Icon.tsx";
import { type DailyGame, type GameBox, useBoxWords } from "#web/game-box.ts";
import { isSiteCached } from "#web/offline/cache.ts";
import { outage } from "#web/offline/outage.ts";
import { useObservable } from "#web/state/observable.ts";
import { useSharedText } from "#web/text/text.ts";
import styles from "./Games.module.css";
import { Today } from "./Today.tsx";

/** Today's tickets, and the boxes on their shelf. */
export function Games({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSharedText();
  const why = useObservable(outage);
  const [isCached, setIsCached] = useState<boolean>();
  useEffect(() => {
    if (why) void isSiteCached().then(setIsCached);
  }, [why]);

  function obstacleTo({ needsServer }: GameBox | DailyGame): string | undefined {
    if (!why) return undefined;
    if (needsServer) return t("home.obstacle.needsServer");
    return isCached === false ? t("home.obstacle.notKept") : undefined;
  }

  return (
    <div className={styles.games}>
      <Today boxes={boxes} obstacleTo={obstacleTo} />
      <nav aria-label={t("home.shelf")} className={styles.shelf}>
        {boxes.map((box) => (
          <ShelvedBox key={box.id} box={box} obstacle={obstacleTo(box)} />
        ))}
      </nav>
    </div>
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
    <div className={styles.plank}>
      <Link href={`/${box.id}`} className={styles.box} style={{ "--cardboard": box.colour }}>
        <img src={box.lid} alt="" width={480} height={360} />
        <div className={styles.label}>
          <h2>{title}</h2>
          <p>{blurb}</p>
          {obstacle ? (
            <small className={styles.obstacle}>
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
