import type { ZodMiniType } from "zod/mini";
import type { Seed } from "./random.ts";
import type { Refusal, Result } from "./result.ts";
import type { GameFormat } from "./upgrade.ts";

/** A player's position in a room, counted from 0. */
export type Seat = number;

/** A moment since 1970, or a length of time. */
export type Millis = number;

export type Schema<Value> = ZodMiniType<Value>;

export interface Outcome {
  /** Empty after a draw, or when a solo player loses. */
  readonly winners: readonly Seat[];
}

/** A game is pure functions over plain JSON, which they never mutate. */
export interface Game<Options = unknown, State = unknown, Move = unknown, View = unknown>
  extends GameFormat {
  readonly options: Schema<Options>;
  readonly move: Schema<Move>;
  /** For a deal that everyone shares, its seed. Any other table gets a fresh one. */
  sharedSeed?(options: Options): Seed;
  setup(options: Options, seats: number, seed: Seed): State;
  /** Refuses with `not-your-turn` and `game-over` where they apply, and otherwise its own codes. */
  play(state: State, seat: Seat, move: Move, at: Millis): Result<State, Refusal>;
  /** All that this seat may know. With no seat, what everyone may know. */
  view(state: State, seat?: Seat): View;
  /** The seats that have a move to make: none once the game is over. */
  waitingFor(state: State): Seat[];
  /**
   * While the game waits only for its players to have seen a round's summary, the move that says
   * so. A Relaxed table makes it for them.
   */
  acknowledgement?(state: State): Move | undefined;
  outcome(state: State): Outcome | undefined;
  /** In a timed game, the `at` of the move that started the timer, for as long as it runs. */
  timedSince?(state: State): Millis | undefined;
}

/** What a game's box says, for the shelf and for a site that has only that game. */
export interface GameLabel {
  /** The game's ID, which is also its route. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  /** The box's colour, on which white text must be readable. */
  readonly colour: string;
}
