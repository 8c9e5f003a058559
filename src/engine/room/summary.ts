// How a table stands for one of its players. The server works it out from a record for the player's
// list, and a page from a snapshot for its title, so that the two always agree.

import type { Seat } from "../game.ts";
import { hasEnded, type Seating, yetToAgree } from "./play.ts";
import { hasStandIn, namesOf } from "./snapshot.ts";

/** At `rematch` the game has ended, and another player has asked this one for the next. */
export const STAGES = ["lobby", "playing", "ended", "rematch"] as const;
export type Stage = (typeof STAGES)[number];

export interface TableStatus {
  /** Everyone at the table, beginning with this player. */
  readonly players: readonly string[];
  readonly stage: Stage;
  /** The ID of the latest game. A lobby has none. */
  readonly table?: string;
  readonly isYourTurn: boolean;
  /** The other players who have the turn. */
  readonly waitingFor: readonly string[];
}

export function statusOf(room: Seating, own: Seat, toMove: readonly Seat[]): TableStatus {
  const { places, table } = room;
  const stage = stageOf(room, own);
  const movers = stage === "playing" ? toMove : [];
  return {
    players: namesOf([...places.slice(own), ...places.slice(0, own)]),
    stage,
    table: table?.id,
    isYourTurn: movers.includes(own) && !hasStandIn(places[own]),
    waitingFor: namesOf(places.filter((_, seat) => seat !== own && movers.includes(seat))),
  };
}

function stageOf(room: Seating, own: Seat): Stage {
  if (!hasEnded(room)) return room.table ? "playing" : "lobby";
  return yetToAgree(room).includes(own) ? "rematch" : "ended";
}
