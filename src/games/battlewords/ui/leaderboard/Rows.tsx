import clsx from "clsx";
import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Leaderboard, Row } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { ExactTime } from "./ExactTime.tsx";
import styles from "./Rows.module.css";

const MEDALS = 3;

interface Props {
  readonly board: Leaderboard;
  readonly isWeek: boolean;
  readonly removable?: "all" | "own";
  readonly onRemove: (row: Row) => void;
}

export function Rows({ board, isWeek, removable, onRemove }: Props): ReactNode {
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
        {withOwnRow(board).map((row) => {
          const isOwn = row.id === board.you?.id;
          const name =
            row.name ||
            t(board.namesWithheld && !isOwn ? "leaderboard.classmate" : "leaderboard.anonymous");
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
                      ref={handOnFocus}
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

/** The player's row, if it is on another page, joins this one at the end that it lies beyond. */
function withOwnRow({ rows, you }: Leaderboard): readonly Row[] {
  if (!you || rows.some(({ id }) => id === you.id)) return rows;
  return rows.some(({ rank }) => rank > you.rank) ? [you, ...rows] : [...rows, you];
}

/** A row can leave at any refresh, and the keyboard must not be left nowhere. */
function handOnFocus(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement === button)
      button.closest("section")?.focus({ preventScroll: true });
  };
}
