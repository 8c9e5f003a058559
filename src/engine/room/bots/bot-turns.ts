// The moves that no person makes: a bot's, a stand-in's, and those with which a Relaxed table
// acknowledges a round's summary for everyone.

import type { Decision } from "../../bot.ts";
import type { Seat } from "../../game.ts";
import type { Clocks } from "../../game-time.ts";
import type { Kit } from "../../kit.ts";
import { accept, type Result, refuse } from "../../result.ts";
import type { Table } from "../../table.ts";
import { isRelaxed } from "../pace/pace.ts";
import { movesUnattended } from "../pace/recap.ts";
import { noteMove } from "../pace/relaxed.ts";
import { isFull, playMove } from "../play.ts";
import { type Change, isDeserted, type RoomRecord } from "../record.ts";
import { botAt, noteStandInRound } from "./stand-ins.ts";

/**
 * Bots normally reach a person's turn within a few dozen moves, and take a few hundred over a
 * tie-break among themselves. After this many they wait for somebody to connect.
 */
export const MOST_UNATTENDED_MOVES = 1000;

/** A move that has to be made for a seat. */
export type BotTurn = { readonly table: Table; readonly seat: Seat } & (
  | { readonly kind: "bot"; readonly bot: string }
  | { readonly kind: "acknowledgement"; readonly move: unknown }
);

export function nextBotTurn(room: RoomRecord, { game, policy }: Kit): BotTurn | undefined {
  const { table } = room;
  if (!table || !isFull(room)) return undefined;
  const move = isRelaxed(room) ? game.acknowledgement?.(table.state) : undefined;
  for (const seat of game.waitingFor(table.state)) {
    if (move !== undefined) return { kind: "acknowledgement", table, seat, move };
    const bot = botAt(room, seat, policy);
    if (bot !== undefined) return { kind: "bot", table, seat, bot };
  }
  return undefined;
}

/** Whether a room has a move to make even if nobody is connected. */
export function areBotsDue(room: RoomRecord, kit: Kit): boolean {
  return (
    isRelaxed(room) &&
    !isDeserted(room) &&
    movesUnattended(room) < MOST_UNATTENDED_MOVES &&
    nextBotTurn(room, kit) !== undefined
  );
}

export function playBotMove(
  room: RoomRecord,
  { kind, table, seat }: BotTurn,
  { id, move, ...notes }: Decision<unknown> & { readonly id: string },
  kit: Kit,
  clocks: Clocks,
): Result<Change> {
  // The person that a bot was standing in for may have come back while it was thinking.
  if (kind === "bot" && botAt(room, seat, kit.policy) === undefined) return refuse("not-your-seat");
  const submitted = { id, table: table.id, sequence: table.sequence, seat, move };
  const isForPerson = kind === "bot" && room.places[seat]?.kind === "person";
  // The table lists a Relaxed stand-in's moves, and its talk is not put in the person's mouth.
  const isListed = isForPerson && isRelaxed(room);
  const noted = noteStandInRound(room, seat, kit);
  const played = playMove(noted, kit.game, submitted, clocks, isListed ? { standIn: true } : notes);
  if (!played.ok) return played;
  const change = isForPerson ? markAsStandIn(played.value) : played.value;
  return accept(noteMove(room, change, isListed ? "stand-in" : "bot", kit));
}

/** At any pace the journal says which moves were a stand-in's, so that no review blames the person. */
function markAsStandIn(change: Change): Change {
  const { line } = change;
  return line?.kind === "move" ? { ...change, line: { ...line, standIn: true } } : change;
}
