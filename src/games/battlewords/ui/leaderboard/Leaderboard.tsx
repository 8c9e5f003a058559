import { type ReactNode, useEffect, useState } from "react";
import { accept, type Result } from "#engine/result.ts";
import { IconButton } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { Contest, League } from "../../contests/contest.ts";
import type { LeaderboardRow, Leaderboard as Standings } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { callContestApi } from "../contest/api.ts";
import styles from "./Leaderboard.module.css";
import { Rows } from "./Rows.tsx";
import { type PagedLeaderboard, refreshLeaderboards, useLeaderboard } from "./useLeaderboard.ts";

interface Props {
  readonly league: League;
  /** Whoever runs a class may remove any row. */
  readonly isTeacher?: boolean;
  /** Drawn above the rows. */
  readonly summary?: (standings: Standings) => ReactNode;
  /** Called on each refresh, so that another part of the page need not ask the server too. */
  readonly onRead?: (standings: Standings) => void;
}

/** A league's rows, a page at a time and kept fresh, with the player's own always in view. */
export function Leaderboard(props: Props): ReactNode {
  return <OneLeague key={JSON.stringify(props.league)} {...props} />;
}

function OneLeague({ league, isTeacher, summary, onRead }: Props): ReactNode {
  const t = useText();
  const paged = useLeaderboard(league);
  const [removing, setRemoving] = useState<LeaderboardRow>();
  const { standings, hasFailed } = paged;
  const whyAbsent = hasFailed ? "unreachable" : "loading";
  // A week is the sum of its days, so its rows can be removed only from those days.
  const contest = league.kind === "week" ? undefined : league;

  useEffect(() => {
    if (standings) onRead?.(standings);
  }, [standings, onRead]);

  return (
    <section
      aria-label={t("leaderboard.title")}
      aria-busy={!standings && !hasFailed}
      tabIndex={-1}
      className={styles.leaderboard}
    >
      {standings && summary?.(standings)}
      {standings && standings.players > 0 ? (
        <Rows
          standings={standings}
          isWeek={!contest}
          removable={contest && (isTeacher ? "all" : standings.you && "own")}
          onRemove={setRemoving}
        />
      ) : (
        <p className={styles.blank}>{t(`leaderboard.${standings ? "empty" : whyAbsent}`)}</p>
      )}
      {standings && <Pager {...paged} standings={standings} />}
      {standings && hasFailed && (
        <p role="status" className={styles.stale}>
          {t("leaderboard.stale")}
        </p>
      )}
      {contest && removing && (
        <RemoveRow
          contest={contest}
          row={removing}
          isOwn={removing.id === standings?.you?.id}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}

type PagerProps = PagedLeaderboard & { readonly standings: Standings };

/** Its buttons are never `disabled`, which would drop the focus on reaching the last page. */
function Pager({ standings, page, previous, next }: PagerProps): ReactNode {
  const t = useText();
  const { players, playing = 0 } = standings;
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

interface RemoveRowProps {
  readonly contest: Contest;
  readonly row: LeaderboardRow;
  readonly isOwn: boolean;
  readonly onClose: () => void;
}

function RemoveRow({ contest, row, isOwn, onClose }: RemoveRowProps): ReactNode {
  const t = useText();
  const { refusal, send } = useRequest(remove, { onAccepted: onClose });
  const name = row.name || t("leaderboard.anonymous");
  const warning = isOwn
    ? t("leaderboard.remove.bodyMine")
    : t("leaderboard.remove.bodyTheirs", { name });

  async function remove(): Promise<Result<void>> {
    const answer = await callContestApi("remove", { contest, row: isOwn ? undefined : row.id });
    if (!answer.ok && answer.refusal.code !== "no-such-entry") return answer;
    refreshLeaderboards();
    return accept(undefined);
  }

  return (
    <Confirm
      title={t(isOwn ? "leaderboard.remove.titleMine" : "leaderboard.remove.titleTheirs")}
      body={refusal ? `${t("leaderboard.remove.failed")} ${t.refusal(refusal)}` : warning}
      confirm={t("leaderboard.remove.confirm")}
      onConfirm={send}
      onCancel={onClose}
    />
  );
}
