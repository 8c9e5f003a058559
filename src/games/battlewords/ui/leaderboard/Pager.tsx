import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { Leaderboard } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import styles from "./Leaderboard.module.css";
import type { Reading } from "./useLeaderboard.ts";

/** Its buttons are never `disabled`, which would drop the focus on reaching the last page. */
export function Pager({
  board,
  page,
  previous,
  next,
}: Reading & { readonly board: Leaderboard }): ReactNode {
  const t = useText();
  const { players, playing = 0 } = board;
  return (
    <div className={styles.pager} data-repeats>
      <p>
        {players > 0 && <span>{t("leaderboard.players", { count: players })}</span>}{" "}
        {playing > 0 && <span>{t("leaderboard.playing", { count: playing })}</span>}
      </p>
      {(previous || next) && (
        <>
          <IconButton
            icon="back"
            label={t("leaderboard.page.previous")}
            aria-disabled={!previous}
            onClick={previous}
          />
          <span aria-live="polite">{t("leaderboard.page.number", { number: page })}</span>
          <IconButton
            icon="next"
            label={t("leaderboard.page.next")}
            aria-disabled={!next}
            onClick={next}
          />
        </>
      )}
    </div>
  );
}
