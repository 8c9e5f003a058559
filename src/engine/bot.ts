import type { Game, Millis } from "./game.ts";
import type { Random } from "./random.ts";

/** Table talk, as a code with data, so that each player reads it in their own language. */
export interface Remark {
  readonly code: string;
  readonly data?: Readonly<Record<string, string | number>>;
}

export interface Decision<Move> {
  readonly move: Move;
  readonly say?: Remark;
}

/** A bot gets a view, never the state, and a stream unrelated to the game's, so it cannot cheat. */
export type Bot<View, Move> = {
  // Declared as a method, like `Game`'s, so that a room can hold any game's kit as a plain `Kit`.
  decide(view: View, random: Random, stop: AbortSignal): Promise<Decision<Move>>;
}["decide"];

/** A game with the bots that can play it: all that a room needs to know. */
export interface Kit<Options = unknown, View = unknown, Move = unknown> {
  readonly game: Game<Options, unknown, Move, View>;
  /** The bot that a place names, if this game has it. */
  bot?(name: string): Bot<View, Move> | undefined;
  /** The least time that a bot's next move takes, so that people can follow it. */
  pace?(view: View): Millis;
}
