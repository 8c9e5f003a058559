import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { phaseAfter } from "../../../rules/phases.ts";
import { hasLaidDown } from "../../../rules/turn.ts";
import { phasePlayed, type View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { phaseLook } from "../../cards/names.ts";
import type { SeatedPlayer } from "../../players.ts";
import { matAnchor } from "../../table/flights/flights.ts";
import { Absence } from "../../table/mats/Absence.tsx";
import { PortraitMarks } from "../../table/mats/PortraitMarks.tsx";
import { Burst } from "../Burst.tsx";
import { Fitted } from "../Fitted.tsx";
import look from "../look.module.css";
import { Bubble } from "./Bubble.tsx";
import { Fan } from "./Fan.tsx";
import { Mat } from "./Mat.tsx";
import styles from "./PlayerSeat.module.css";

/** A side of the table, and the columns of it that a player has. */
export interface Chair {
  readonly side: "far" | "near";
  readonly column: number;
  readonly span: number;
  /** Whether the character is to the right of their name. */
  readonly isMirrored: boolean;
}

interface Props {
  readonly room: Snapshot<View>;
  readonly players: readonly SeatedPlayer[];
  readonly player: SeatedPlayer;
  readonly view: View;
  readonly chair: Chair;
}

/** One player at the table: their character holding their cards, their name, and their mat. */
export function PlayerSeat({ room, view, players, player, chair }: Props): ReactNode {
  const t = useText();
  const { seat, name } = player;
  const place = room.places[seat];
  const theirTurn = view.stage.kind === "playing" && view.turn.seat === seat;
  const skipped = player.skipWaiting || wasJustSkipped(view, seat);
  return (
    <li
      className={styles.seat}
      style={{ "--column": chair.column, "--span": chair.span }}
      aria-current={theirTurn}
      data-seat={seat}
      data-side={chair.side}
      data-span={chair.span}
      data-mirrored={chair.isMirrored}
    >
      <div className={styles.head}>
        <div className={styles.character}>
          {theirTurn && <Burst className={styles.spotlight} />}
          <div className={clsx(styles.figure, theirTurn && look.bobs)}>
            <Avatar character={player.character} />
            <PortraitMarks view={view} player={player} />
          </div>
          {view.order.includes(seat) && <Fan seat={seat} size={player.handSize} />}
        </div>
        <div className={styles.plate}>
          <Fitted isName className={styles.name}>
            {name}
          </Fitted>
          <Progress view={view} player={player} />
          <div className={styles.tags}>
            {skipped && <span data-skip>{t("log.skipped")}</span>}
            {place?.kind === "bot" && !place.tookOver && <span>{t("setup.bot")}</span>}
            {place && <Absence place={place} name={name} />}
          </div>
          <Bubble room={room} players={players} player={player} />
        </div>
      </div>
      <div className={styles.mat} data-anchor={matAnchor(seat)}>
        <Mat view={view} player={player} />
      </div>
    </li>
  );
}

/** A lost turn passes at once, so it stays marked until the next player has finished theirs. */
function wasJustSkipped({ events }: View, seat: Seat): boolean {
  const sinceDiscard = events.slice(events.findLastIndex(({ type }) => type === "threw") + 1);
  return sinceDiscard.some((event) => event.type === "skipped" && event.seat === seat);
}

/** The phase that a player is on, their score, and how far along the phases they are. */
function Progress({ view, player }: Pick<Props, "view" | "player">): ReactNode {
  const t = useText();
  const { phases } = view;
  const current = phasePlayed(view, player.seat);
  const done = current + Number(hasLaidDown(view, player.seat));
  return (
    <div className={styles.progress}>
      <img src={phaseLook(t, phaseAfter(phases, current)).art} alt="" />
      <b>{t("table.phase", { number: current + 1 })}</b>
      {view.keepScore && <span>{t("table.points", { count: player.score })}</span>}
      <div
        role="img"
        aria-label={t("tv.progress", { done, total: phases.length })}
        className={styles.track}
      >
        {[...phases.keys()].map((phase) => (
          <i key={phase} data-done={phase < done} data-current={phase === current} />
        ))}
      </div>
    </div>
  );
}
