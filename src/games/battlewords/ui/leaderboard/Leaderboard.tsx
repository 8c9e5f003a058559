import { type ReactNode, useEffect, useState } from "react";
import type { League } from "../../contests/contest.ts";
import type { Leaderboard as Board, Row } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import styles from "./Leaderboard.module.css";
import { Pager } from "./Pager.tsx";
import { RemoveRow } from "./RemoveRow.tsx";
import { Rows } from "./Rows.tsx";
import { useLeaderboard } from "./useLeaderboard.ts";

interface Props {
  readonly league: League;
  /** Whoever runs a class may remove any row. */
  readonly isTeacher?: boolean;
  /** Drawn above the rows, from the same reading. */
  readonly summary?: (board: Board) => ReactNode;
  /** Hears of each reading, for whatever shows a part of it elsewhere. */
  readonly onRead?: (board: Board) => void;
}

/** A league's rows, a page at a time and kept fresh, with the player's own always in view. */
export function Leaderboard(props: Props): ReactNode {
  return <OneLeague key={JSON.stringify(props.league)} {...props} />;
}

function OneLeague({ league, isTeacher, summary, onRead }: Props): ReactNode {
  const t = useText();
  const reading = useLeaderboard(league);
  const [removing, setRemoving] = useState<Row>();
  const { board, hasFailed } = reading;
  // A week is the sum of its days, so a row leaves it by leaving them.
  const contest = league.kind === "week" ? undefined : league;

  useEffect(() => {
    if (board) onRead?.(board);
  }, [board, onRead]);

  return (
    <section
      aria-label={t("leaderboard.title")}
      aria-busy={!board && !hasFailed}
      tabIndex={-1}
      className={styles.leaderboard}
    >
      {board && summary?.(board)}
      {board && board.players > 0 ? (
        <Rows
          board={board}
          isWeek={!contest}
          removable={contest && (isTeacher ? "all" : board.you && "own")}
          onRemove={setRemoving}
        />
      ) : (
        <p className={styles.blank}>
          {t(
            board
              ? "leaderboard.empty"
              : hasFailed
                ? "leaderboard.unreachable"
                : "leaderboard.loading",
          )}
        </p>
      )}
      {board && <Pager {...reading} board={board} />}
      {board && hasFailed && (
        <p role="status" className={styles.trouble}>
          {t("leaderboard.stale")}
        </p>
      )}
      {contest && removing && (
        <RemoveRow
          contest={contest}
          row={removing}
          isOwn={removing.id === board?.you?.id}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
