import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import { badgeArt, figureArt } from "../../theme/art.ts";
import { Board } from "../Board.tsx";
import { BADGES, earnedAt } from "./badges.ts";
import { BestGames, Totals, Wins } from "./Figures.tsx";
import { type PlayedGame, playedGames, resetRecord } from "./played-games.ts";
import styles from "./RecordScreen.module.css";
import { statisticsOf } from "./statistics.ts";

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
        {hasFigures ? <Totals statistics={statistics} /> : <EmptyRecord />}
        <Wins statistics={statistics} />
        <BestGames finished={statistics.finished} />
      </div>
      <BadgeList games={games} />
      <footer>
        <p>{t("record.reset.note")}</p>
        <ResetRecord isEmpty={!hasFigures && !hasBadges} />
      </footer>
    </Board>
  );
}

/** In place of the figures, until a round has been played. */
function EmptyRecord(): ReactNode {
  const t = useText();
  return (
    <div className={styles.empty}>
      <img src={figureArt("marge")} alt="" width={300} height={370} />
      <section>
        <h2>{t("record.empty.title")}</h2>
        <p>{t("record.empty.body")}</p>
      </section>
    </div>
  );
}

/** The button stays when there is nothing to erase, so that the focus can return to it after a reset. */
function ResetRecord({ isEmpty }: { readonly isEmpty: boolean }): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);

  function reset(): void {
    resetRecord();
    setAsking(false);
  }

  return (
    <>
      <Button aria-haspopup="dialog" aria-disabled={isEmpty} onClick={() => setAsking(!isEmpty)}>
        {t("record.reset.open")}
      </Button>
      {asking && (
        <Confirm
          title={t("record.reset.title")}
          body={t("record.reset.body")}
          confirm={t("record.reset.confirm")}
          cancel={t("record.reset.cancel")}
          onConfirm={reset}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** All the badges, earned or not, each with how it is earned. */
function BadgeList({ games }: { readonly games: readonly PlayedGame[] }): ReactNode {
  const t = useText();
  const badges = BADGES.map((badge) => ({ badge, at: earnedAt(games, badge) }));
  const earned = badges.filter(({ at }) => at !== undefined).length;
  return (
    <section aria-label={t("record.badges.title")} className={styles.list}>
      <h2>
        {t("record.badges.title")}{" "}
        <small>{t("record.badges.count", { earned, total: badges.length })}</small>
      </h2>
      <ul>
        {badges.map(({ badge, at }) => (
          <li key={badge} data-earned={at !== undefined}>
            <img src={badgeArt(badge)} alt="" width={128} height={128} />
            <h3>{t(`badges.badge.${badge}.name`)}</h3>
            <p>{t(`badges.badge.${badge}.how`)}</p>
            {at === undefined ? (
              <p className="for-screen-readers">{t("record.badges.unearned")}</p>
            ) : (
              <p className={styles.day}>
                <Icon name="check" />
                {t("record.badges.earned", { at })}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
