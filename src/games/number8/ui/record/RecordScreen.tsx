import type { ReactNode } from "react";
import { useObservable } from "#web/observable.ts";
import { useText } from "../../text/text.ts";
import { Board } from "../Board.tsx";
import { BadgeShelf } from "./BadgeShelf.tsx";
import { BestGames } from "./BestGames.tsx";
import { FreshScrapbook } from "./FreshScrapbook.tsx";
import { playedGames } from "./played-games.ts";
import styles from "./RecordScreen.module.css";
import { ResetRecord } from "./ResetRecord.tsx";
import { statisticsOf } from "./statistics.ts";
import { Totals } from "./Totals.tsx";
import { Wins } from "./Wins.tsx";

export function RecordScreen({ onBack }: { readonly onBack: () => void }): ReactNode {
  const t = useText();
  const games = useObservable(playedGames);
  const statistics = statisticsOf(games);
  const hasFigures = statistics.rounds.played > 0 || statistics.finished.length > 0;
  const hasBadges = games.some(({ badges }) => Object.keys(badges).length > 0);

  return (
    <Board
      background="springfield"
      className={styles.record}
      title={t("record.title")}
      back={t("record.back")}
      onBack={onBack}
    >
      <div className={styles.figures}>
        {hasFigures ? <Totals statistics={statistics} /> : <FreshScrapbook />}
        <Wins statistics={statistics} />
        <BestGames finished={statistics.finished} />
      </div>
      <BadgeShelf games={games} />
      <footer>
        <p>{t("record.reset.note")}</p>
        <ResetRecord idle={!hasFigures && !hasBadges} />
      </footer>
    </Board>
  );
}
