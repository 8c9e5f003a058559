import type { Game, Millis, Outcome, Seat } from "./game.ts";
import type { MoveTime } from "./game-time.ts";
import type { Opening, RecordedMove } from "./journal.ts";
import { hashText, type Seed } from "./random.ts";
import { accept, type Result, refuse } from "./result.ts";

/** One game, from its deal to its end. */
export interface Table<State = unknown> {
  readonly id: string;
  /** The version of the game that its state has the shape of. */
  readonly version: number;
  /** Public from the start, so that the seed can be checked once the game reveals it. */
  readonly seedHash: string;
  /** How many moves have been accepted. */
  readonly sequence: number;
  /** For each seat, the sequence at which it last moved or was handed the turn. */
  readonly since: readonly number[];
  /** The IDs of the latest moves, to tell a move that was sent twice from a stale one. */
  readonly recent: readonly string[];
  /** The moves that a bot chose for another that had failed, or for a Relaxed table's person. */
  readonly standInMoves?: readonly Pick<RecordedMove, "seat" | "sequence">[];
  /** By seat, the latest round in which a stand-in moved for an absent person. */
  readonly standInRounds?: Readonly<Record<Seat, number>>;
  /** In a timed game, when the latest move was made. */
  readonly movedAt?: MoveTime;
  readonly state: State;
  /** Stored here so that a finished table can be recognised without loading the game. */
  readonly outcome?: Outcome;
  /** The game's code for why a check of the ending kept it off the leaderboards. */
  readonly unranked?: string;
}

/** A move as a player or bot sent it, not yet checked in any way. */
export interface SubmittedMove {
  readonly id: string;
  /** The table, and the sequence there, that the player was looking at. */
  readonly table: string;
  readonly sequence: number;
  readonly seat: Seat;
  readonly move: unknown;
}

interface PlayedMove<State = unknown, Move = unknown> {
  readonly table: Table<State>;
  readonly line: RecordedMove<Move>;
}

const REMEMBERED_MOVES = 12;

export function openTable<Options, State>(
  game: Game<Options, State>,
  { id, options, seats, seed }: { id: string; options: Options; seats: number; seed: Seed },
): { table: Table<State>; line: Opening<State> } {
  const state = game.setup(options, seats, seed);
  const table = {
    id,
    version: game.version,
    seedHash: hashText(seed),
    sequence: 0,
    since: Array.from({ length: seats }, () => 0),
    recent: [],
    state,
  };
  return { table, line: { kind: "opening", version: game.version, table: id, sequence: 0, state } };
}

export function playAtTable<State, Move>(
  game: Game<unknown, State, Move>,
  table: Table<State>,
  submitted: SubmittedMove,
  at: Millis,
): Result<PlayedMove<State, Move>> {
  if (table.recent.includes(submitted.id)) return refuse("repeated");
  if (isStale(table, submitted)) return refuse("stale");
  const move = game.move.safeParse(submitted.move);
  if (!move.success) return refuse("malformed");
  const played = game.play(table.state, submitted.seat, move.data, at);
  if (!played.ok) return played;

  const sequence = table.sequence + 1;
  const before = game.waitingFor(table.state);
  const handedTurn = game.waitingFor(played.value).filter((seat) => !before.includes(seat));
  return accept({
    table: {
      ...table,
      sequence,
      since: table.since.map((since, seat) =>
        seat === submitted.seat || handedTurn.includes(seat) ? sequence : since,
      ),
      recent: [...table.recent, submitted.id].slice(-REMEMBERED_MOVES),
      state: played.value,
      outcome: game.outcome(played.value),
    },
    line: {
      kind: "move",
      version: game.version,
      table: table.id,
      sequence,
      seat: submitted.seat,
      move: move.data,
      at,
    },
  });
}

/** Records that a stand-in chose the move that has just been played. */
export function creditStandIn({ table, line }: PlayedMove): PlayedMove {
  const { seat, sequence } = line;
  return {
    table: { ...table, standInMoves: [...(table.standInMoves ?? []), { seat, sequence }] },
    line: { ...line, standIn: true },
  };
}

/**
 * A move is stale if its seat has moved, or been handed the turn, since the player looked.
 * So no move applies twice however late its copy comes, and seats that are all waited for at
 * once (to say "ready") do not spoil each other's moves.
 */
function isStale(table: Table, submitted: SubmittedMove): boolean {
  const since = table.since[submitted.seat] ?? Number.POSITIVE_INFINITY;
  return (
    submitted.table !== table.id ||
    submitted.sequence < since ||
    submitted.sequence > table.sequence
  );
}
