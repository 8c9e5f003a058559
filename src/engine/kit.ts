import type { RoomBot } from "./bot.ts";
import type { Game, Millis } from "./game.ts";

/** How a room runs a game for a group of any size, who come by invitation and may wander off. */
export interface Party<Options = unknown, View = unknown> {
  /** The first game can be dealt once this many seats are taken. The rest are then removed. */
  readonly fewest: number;
  /** The bot that plays for someone who is away or has left. */
  readonly standIn: string;
  readonly reactions: readonly string[];
  /** What guests may know of the options before the deal. */
  terms(options: Options): unknown;
  /** The round in play, if the game has rounds and is not between two of them. */
  roundOf?(view: View): number | undefined;
}

/** A game with the bots that can play it: all that a room needs to know. */
export interface Kit<Options = unknown, View = unknown, Move = unknown> {
  readonly game: Game<Options, unknown, Move, View>;
  /** The bot that a place names, if this game has it. */
  bot?(name: string): RoomBot<View, Move> | undefined;
  /** The least time that a bot's next move takes, so that people can follow it. */
  pace?(view: View): Millis;
  readonly party?: Party<Options, View>;
  /** What the host can turn on and off at any time, for everyone. No switch changes a rule. */
  readonly switches?: readonly string[];
  /** Whether the host may still turn the guest out of the room's first game. */
  maySendAway?(view: View): boolean;
  /** Its rooms hold one game, which cannot be dealt again or walked away from. */
  readonly oneGame?: true;
}
