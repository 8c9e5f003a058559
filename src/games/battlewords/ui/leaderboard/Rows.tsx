import clsx from "clsx";
import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { IconButton } from "#web/controls/Button.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Leaderboard, LeaderboardRow } from "../../contests/responses.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import styles from "./Rows.module.css";

const MEDALS = 3;

interface Props {
  readonly standings: Leaderboard;
  readonly isWeek: boolean;
  readonly removable?: "all" | "own";
  readonly onRemove: (row: LeaderboardRow) => void;
}

export function Rows({ standings, isWeek, removable, onRemove }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  return (
    <table aria-label={t("leaderboard.title")} className={styles.rows}>
      <thead>
        <tr>
          <th scope="col">{t("leaderboard.column.rank")}</th>
          <th scope="col">{t("leaderboard.column.name")}</th>
          <th scope="col">{t("leaderboard.column.score")}</th>
          <th scope="col">{t("leaderboard.column.time")}</th>
          {removable && (
            <th scope="col">
              <span className="for-screen-readers">{t("leaderboard.column.remove")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {withOwnRow(standings).map((row) => {
          const isOwn = row.id === standings.you?.id;
          const name =
            row.name ||
            t(
              standings.namesWithheld && !isOwn ? "leaderboard.classmate" : "leaderboard.anonymous",
            );
          return (
            <tr key={row.id} aria-current={isOwn || undefined}>
              <td>
                <span
                  className={clsx(
                    styles.rank,
                    row.rank <= MEDALS && styles.medal,
                    row.rank === 1 && styles.first,
                  )}
                >
                  {row.rank.toLocaleString(language)}
                </span>
              </td>
              <th scope="row">
                <bdi
                  translate={row.name ? "no" : undefined}
                  className={clsx(!row.name && styles.anonymous)}
                >
                  {name}
                </bdi>{" "}
                {isOwn && <mark>{t("leaderboard.you")}</mark>}
                {isWeek && (
                  <small className={styles.days}>
                    {t("leaderboard.games", { count: row.games })}
                  </small>
                )}
              </th>
              <td className={styles.score}>{row.score}</td>
              <td className={styles.time}>
                <ExactTime millis={row.millis} />
              </td>
              {removable && (
                <td className={styles.remove}>
                  {(isOwn || removable === "all") && (
                    <IconButton
                      ref={keepFocusInLeaderboard}
                      icon="bin"
                      label={
                        isOwn
                          ? t("leaderboard.remove.mine")
                          : t("leaderboard.remove.theirs", { name })
                      }
                      onClick={() => onRemove(row)}
                    />
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Adds the player's row at the top if it is on an earlier page, or at the bottom if on a later. */
function withOwnRow({ rows, you }: Leaderboard): readonly LeaderboardRow[] {
  if (!you || rows.some(({ id }) => id === you.id)) return rows;
  return rows.some(({ rank }) => rank > you.rank) ? [you, ...rows] : [...rows, you];
}

/** Any refresh can remove a row. If its button had the focus, the leaderboard takes it. */
function keepFocusInLeaderboard(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement === button)
      button.closest("section")?.focus({ preventScroll: true });
  };
}

/** Shows thousandths, without which two rows within a second would seem to be in no order. */
function ExactTime({ millis }: { readonly millis: Millis }): ReactNode {
  const language = useLanguage();
  const fraction = ((millis % 1000) / 1000).toLocaleString(language, { minimumFractionDigits: 3 });
  return (
    <>
      {stopwatch(millis)}
      <small>{fraction.slice(1)}</small>
    </>
  );
}
