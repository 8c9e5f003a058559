import type { Game, Millis, Seat } from "./game.ts";
import { accept, type Result } from "./result.ts";
import { type GameFormat, type ReadResult, upgradePart } from "./upgrade.ts";

/** The first line of a table's journal: the state that `setup` made. */
export interface Opening<State = unknown> {
  readonly kind: "opening";
  /** The game's version. Absent means 1. */
  readonly version?: number;
  readonly table: string;
  readonly sequence: 0;
  readonly state: State;
}

/** A move that the table accepted. */
export interface RecordedMove<Move = unknown> {
  readonly kind: "move";
  /** The game's version. Absent means 1. */
  readonly version?: number;
  readonly table: string;
  readonly sequence: number;
  readonly seat: Seat;
  readonly move: Move;
  readonly at: Millis;
  /** Set if a bot chose this move for another that failed, or for a person who was away. */
  readonly standIn?: true;
}

export type JournalLine = Opening | RecordedMove;

/** A whole game, for reviews and checks. A game in play is loaded from its state, not from this. */
export type Journal<State = unknown, Move = unknown> = readonly [
  Opening<State>,
  ...RecordedMove<Move>[],
];

/** Plays a journal through the rules, and gives the state that it ends in. */
export function replay<State, Move>(
  game: Game<unknown, State, Move>,
  [opening, ...moves]: Journal<State, Move>,
): Result<State> {
  let state = opening.state;
  for (const { seat, move, at } of moves) {
    const played = game.play(state, seat, move, at);
    if (!played.ok) return played;
    state = played.value;
  }
  return accept(state);
}

/** A game that was played on after an upgrade has lines of several versions. */
export function upgradeJournal(
  lines: readonly JournalLine[],
  game: GameFormat,
): ReadResult<JournalLine[]> {
  const upgraded: JournalLine[] = [];
  for (const line of lines) {
    const [part, value] =
      line.kind === "opening" ? (["state", line.state] as const) : (["move", line.move] as const);
    const read = upgradePart(game, part, value, line.version);
    if (!read.ok) return read;
    upgraded.push({ ...line, version: game.version, [part]: read.value });
  }
  return accept(upgraded);
}
