import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useWatched } from "#web/watched.ts";
import { useMusic } from "../audio/useMusic.ts";
import { soundButtons } from "../button-sounds.ts";
import { Scene } from "../Scene.tsx";
import { SceneTitle } from "../SceneTitle.tsx";
import { useSingleTap } from "../useSingleTap.ts";
import { BadgeShelf } from "./BadgeShelf.tsx";
import { BestGames } from "./BestGames.tsx";
import { FreshScrapbook } from "./FreshScrapbook.tsx";
import { playedGames } from "./played-games.ts";
import styles from "./RecordScreen.module.css";
import { ResetRecord } from "./ResetRecord.tsx";
import { statisticsOf } from "./statistics.ts";
import { Totals } from "./Totals.tsx";
import { useRecordText } from "./text.ts";
import { Wins } from "./Wins.tsx";

export function RecordScreen({ onBack }: { readonly onBack: () => void }): ReactNode {
  const t = useRecordText();
  const singleTap = useSingleTap();
  const games = useWatched(playedGames);
  const statistics = statisticsOf(games);
  const hasFigures = statistics.rounds.played > 0;
  const hasBadges = games.some(({ badges }) => Object.keys(badges).length > 0);
  useMusic("menu");

  return (
    <Scene place="springfield" className={styles.record} onClick={soundButtons} {...singleTap}>
      <div className={styles.book}>
        <header>
          <IconButton icon="back" label={t("back")} onClick={onBack} />
          <SceneTitle>{t("title")}</SceneTitle>
        </header>
        <div className={styles.figures}>
          {hasFigures ? <Totals statistics={statistics} /> : <FreshScrapbook />}
          <Wins statistics={statistics} />
          <BestGames finished={statistics.finished} />
        </div>
        <BadgeShelf games={games} />
        <footer>
          <p>{t("reset.note")}</p>
          <ResetRecord idle={!hasFigures && !hasBadges} />
        </footer>
      </div>
    </Scene>
  );
}
