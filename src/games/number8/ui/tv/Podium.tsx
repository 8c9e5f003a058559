import clsx from "clsx";
import type { ReactNode } from "react";
import { yetToAgree } from "#engine/room/play.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import { CONFETTI_COLOURS } from "../../theme/colours.ts";
import type { SeatedPlayer } from "../players.ts";
import { endingHeadline, progressText, ranked } from "../results/Standings.tsx";
import { Burst } from "./Burst.tsx";
import { Fitted } from "./Fitted.tsx";
import look from "./look.module.css";
import styles from "./Podium.module.css";

interface Props {
  readonly room: Snapshot<View>;
  /** The room's own table may be the rematch's. */
  readonly table: TableSnapshot<View>;
  readonly stage: Extract<Stage, { kind: "over" }>;
  readonly players: readonly SeatedPlayer[];
  readonly caption: ReactNode;
}

/** The end of a game: everyone on the podium, with the winner in the middle. */
export function Podium({ room, table, stage, players, caption }: Props): ReactNode {
  const t = useText();
  const { view } = table;
  const standings = ranked(players, stage);
  const isRematchDealt = room.table?.id !== table.id;
  const hadRematch = room.replays > Number(isRematchDealt);

  function note(): string {
    const { rematch } = room;
    if (isRematchDealt) return t("tv.rematch");
    if (rematch?.kind === "asked") {
      return t("tv.rematchAsked", {
        count: rematch.by.length,
        total: rematch.by.length + yetToAgree(room).length,
      });
    }
    const onPoints = view.keepScore && view.tied.length === 0;
    return onPoints ? t("results.lowest") : endingHeadline(t, stage.summary, players);
  }

  return (
    <div className={styles.podium}>
      <Confetti />
      <div className={styles.heading}>
        <h1>
          <Fitted>{t("results.wins", { name: players[stage.winner]?.name })}</Fitted>
        </h1>
        <p role="status">{note()}</p>
      </div>
      <ol aria-label={t("tv.standings")} className={styles.steps}>
        {standings.map((player, index) => {
          const rank = rankOf(player, standings);
          return (
            <li
              key={player.seat}
              className={styles.step}
              // Second is to the left of the winner, third to the right, and so on outwards.
              style={{ "--rank": rank, "--order": index % 2 === 0 ? index : -index }}
              data-seat={player.seat}
            >
              <div className={styles.figure}>
                {rank === 1 && <Burst className={styles.burst} />}
                <img
                  src={figureArt(player.character)}
                  alt=""
                  className={clsx(rank === 1 && look.bobs)}
                />
              </div>
              <div className={styles.block}>
                <b className={styles.rank}>{rank}</b>
                <Fitted isName className={styles.name}>
                  {player.name}
                </Fitted>
                <p>
                  <span>{progressText(t, view, stage, player)}</span>{" "}
                  {view.keepScore && <b>{t("table.points", { count: player.score })}</b>}{" "}
                  {hadRematch && <b>{t("tv.wins", { count: room.tally[player.seat] })}</b>}
                </p>
              </div>
            </li>
          );
        })}
      </ol>
      <div className={styles.caption}>{caption}</div>
    </div>
  );
}

/** Counted from 1. Players who are level share a rank, but never the winner's. */
function rankOf(player: SeatedPlayer, [winner, ...others]: readonly SeatedPlayer[]): number {
  if (player === winner) return 1;
  const isLevel = ({ completed, score }: SeatedPlayer): boolean =>
    completed === player.completed && score === player.score;
  return others.findIndex(isLevel) + 2;
}

const PIECES = 36;

/** It keeps falling, so it is moved by CSS and not painted on a canvas. */
function Confetti(): ReactNode {
  return (
    <div aria-hidden="true" className={styles.confetti}>
      {[...Array(PIECES).keys()].map((piece) => (
        <i
          key={piece}
          style={{
            "--across": piece / PIECES,
            // The golden ratio scatters them evenly with no pattern to be seen.
            "--chance": (piece * 0.618) % 1,
            background: CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length],
          }}
        />
      ))}
    </div>
  );
}
