import type { RoomBot } from "./bot.ts";
import type { Game, Millis } from "./game.ts";
import type { Policy } from "./policy.ts";
import type { Pace } from "./room/record.ts";

/** All that a room needs to know of a game: its rules, its policy and its bots. */
export type Kit<Options = unknown, View = unknown, Move = unknown> = {
  readonly game: Game<Options, unknown, Move, View>;
  readonly policy: Policy<Options, View>;
} & (WithBots<View, Move> | WithoutBots);

interface WithBots<View, Move> {
  /** The bot of that name, if this game has it. */
  bot(name: string): RoomBot<View, Move> | undefined;
  /** The least time that a bot's next move takes, so that people can follow it. */
  botPause?(view: View, pace?: Pace): Millis;
}

/** A game that has no bots cannot have a policy that calls for one. */
interface WithoutBots {
  readonly bot?: never;
  readonly botPause?: never;
  readonly policy: {
    readonly standIn?: never;
    readonly relaxed?: never;
    readonly host?: { readonly seatBots?: never };
  };
}
