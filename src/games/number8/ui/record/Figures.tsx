import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./Figures.module.css";
import { ownWinner } from "./played-games.ts";
import { bestGames, type FinishedGame, type Statistics, type Tally } from "./statistics.ts";

/** The headline figures, as stickers. */
export function Totals({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const t = useText();
  const { finished, alone, rounds } = statistics;
  const share = (count: number): string =>
    t("record.totals.share", { percent: Math.round((100 * count) / Math.max(1, rounds.played)) });
  const stickers = [
    [finished.length, t("record.totals.games", { count: finished.length })],
    [alone.wins, t("record.totals.wins", { count: alone.wins })],
    [rounds.played, t("record.totals.rounds", { count: rounds.played })],
    [share(rounds.laidDown), t("record.totals.laidDown")],
    [share(rounds.wentOut), t("record.totals.wentOut")],
  ];
  return (
    <ul aria-label={t("record.totals.title")} className={styles.totals}>
      {stickers.map(([figure, label]) => (
        <li key={label}>
          <b>{figure}</b> {label}
        </li>
      ))}
    </ul>
  );
}

/** Wins by level, by where the game was played, and by who shared the device. */
export function Wins({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const t = useText();
  const { byLevel, local, online, household } = statistics;
  const rows = [
    ...byLevel.map((row) => ({ ...row, name: t(`record.wins.${row.level}`) })),
    // Until somebody has played online, where games were played tells nothing.
    ...(online.games > 0
      ? [
          { ...local, name: t("record.wins.local") },
          { ...online, name: t("record.wins.online") },
        ]
      : []),
  ];
  return (
    <>
      {statistics.alone.games > 0 && <Tallies title={t("record.wins.title")} rows={rows} />}
      {household.length > 0 && <Tallies title={t("record.wins.household")} rows={household} />}
    </>
  );
}

interface TalliesProps {
  readonly title: string;
  readonly rows: readonly (Tally & { readonly name: string })[];
}

/** Games won out of games played, each as a bar and in words. */
function Tallies({ title, rows }: TalliesProps): ReactNode {
  const t = useText();
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.tallies}>
        {rows.map(({ name, wins, games }) => (
          <li key={name}>
            <span className={styles.name}>
              <bdi translate="no">{name}</bdi>
            </span>{" "}
            <span className={styles.bar} style={{ "--won": games > 0 ? wins / games : 0 }} />
            <b>{games > 0 ? t("record.wins.tally", { wins, games }) : t("record.wins.unplayed")}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BestGames({ finished }: { readonly finished: readonly FinishedGame[] }): ReactNode {
  const t = useText();
  const best = bestGames(finished);
  if (best.length === 0) return null;
  return (
    <section aria-label={t("record.best.title")}>
      <h2>{t("record.best.title")}</h2>
      <dl className={styles.best}>
        {best.map(({ kind, count, game }) => (
          <div key={kind}>
            <dt>{t(`record.best.${kind}`)}</dt>
            <dd className={styles.figure}>{t(`record.best.figure.${kind}`, { count })}</dd>
            <dd className={styles.game}>
              {t("record.best.game", {
                name: ownWinner(game)?.name,
                count: game.phases,
                at: game.ending.at,
              })}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
