import type { ReactNode } from "react";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import type { Stage } from "../../rules/state.ts";
import { phasePlayed, type View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { figureArt, reactionArt } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { phaseLook } from "../cards/names.ts";
import { PhasePreview } from "../cards/PhasePreview.tsx";
import type { SeatedPlayer } from "../players.ts";
import { endingHeadline, progressText, ranked } from "../results/Standings.tsx";
import { Burst } from "./Burst.tsx";
import { Fitted } from "./Fitted.tsx";
import look from "./look.module.css";
import styles from "./Summary.module.css";

interface Props {
  readonly room: Snapshot<View>;
  /** The room's own table may be a round further on. */
  readonly table: TableSnapshot<View>;
  readonly stage: Extract<Stage, { kind: "summary" }>;
  readonly players: readonly SeatedPlayer[];
  readonly caption: ReactNode;
}

/** The end of a round: who ended it, and how far along the phases everyone is now. */
export function Summary({ room, table, stage, players, caption }: Props): ReactNode {
  const t = useText();
  const { view } = table;
  const { ending } = stage.summary;
  const out = "seat" in ending ? players[ending.seat] : undefined;
  const namesOf = (seats: readonly number[]): string =>
    t.list(players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name));

  function whatIsNext(): string {
    if (view.tied.length > 0) return t("results.tie", { names: namesOf(view.tied) });
    const isDealt = isRelaxed(room) || room.table?.view.roundNumber !== view.roundNumber;
    if (isDealt) return t("tv.nextRound");
    const { waitingFor } = table;
    if (waitingFor.length > MOST_NAMED) return t("tv.waitingToGoOn", { count: waitingFor.length });
    return t("results.waiting", { names: namesOf(waitingFor) });
  }

  return (
    <div className={styles.summary}>
      <div className={styles.star}>
        <div className={styles.figure}>
          <Burst className={styles.burst} />
          <img
            src={out ? figureArt(out.character) : reactionArt("oops")}
            alt=""
            className={look.bobs}
          />
        </div>
        <h1 className={styles.headline}>
          <Fitted>{endingHeadline(t, stage.summary, players)}</Fitted>
        </h1>
        <p className={styles.round}>{t("game.round", { number: view.roundNumber })}</p>
        {caption}
      </div>
      <ol
        aria-label={t("tv.standings")}
        className={styles.standings}
        data-roomy={players.length <= 3}
      >
        {ranked(players, stage).map((player, rank) => (
          <Lane key={player.seat} {...{ view, stage, player, rank }} />
        ))}
      </ol>
      <p role="status" className={styles.next}>
        {whatIsNext()}
      </p>
    </div>
  );
}

const MOST_NAMED = 2;

interface LaneProps {
  readonly view: View;
  readonly stage: Props["stage"];
  readonly player: SeatedPlayer;
  readonly rank: number;
}

/** One player's race along the phases. Their picture hops on from the phase that they played. */
function Lane({ view, stage, player, rank }: LaneProps): ReactNode {
  const t = useText();
  const { seat, completed } = player;
  const { phases } = view;
  const steps = Math.max(0, completed - phasePlayed(view, seat));
  return (
    <li className={styles.lane} style={{ "--rank": rank }} data-seat={seat}>
      <div className={styles.who}>
        <Fitted isName>{player.name}</Fitted>
        <span>{progressText(t, view, stage, player)}</span>
      </div>
      <div
        aria-hidden="true"
        className={styles.track}
        style={{ "--stops": phases.length + 1, "--at": completed, "--steps": steps }}
      >
        {phases.map((phase, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same phase twice
          <i key={index} data-done={index < completed}>
            {index < completed && <img src={phaseLook(t, phase).art} alt="" />}
          </i>
        ))}
        <i data-finish />
        <span className={styles.runner}>
          <Avatar character={player.character} />
        </span>
      </div>
      {completed < phases.length && (
        <div className={styles.preview}>
          <PhasePreview phases={phases} index={completed} />
        </div>
      )}
      {view.keepScore && (
        <div className={styles.score}>
          <b>{t("table.points", { count: player.score })}</b>
          {t("results.penalty", { count: stage.summary.penalties[seat] })}
        </div>
      )}
    </li>
  );
}
