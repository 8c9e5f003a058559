import type { Random } from "./random.ts";

/** What a bot says. It is a code with data, so that each player reads it in their language. */
export interface Remark {
  readonly code: string;
  readonly data?: Readonly<Record<string, string | number>>;
}

export interface Decision<Move> {
  readonly move: Move;
  readonly say?: Remark;
  /** Set if the seat's own bot failed, and another bot chose this move for it. */
  readonly standIn?: true;
}

/** Which move a bot is asked for. A bot that costs money uses it to tell whose allowance pays. */
export interface MoveContext {
  readonly table: string;
  readonly sequence: number;
  /** The room's `maker`. */
  readonly maker?: string;
}

/** A bot cannot cheat: it gets only a view, and a random stream unrelated to the game's. */
export type Bot<View, Move> = (
  view: View,
  random: Random,
  stop: AbortSignal,
) => Promise<Decision<Move>>;

/** A bot as a room calls it. Most bots ignore the context. */
export type RoomBot<View, Move> = {
  // Declared as a method, like `Game`'s, so that a room can hold any game's kit as a plain `Kit`.
  decide(
    view: View,
    random: Random,
    stop: AbortSignal,
    context: MoveContext,
  ): Promise<Decision<Move>>;
}["decide"];
