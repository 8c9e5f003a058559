// Every game has the same kind of room. A policy states the few things in which their rooms differ.

/** The bot that plays for a person who is away or has left. */
interface StandIn<View> {
  readonly bot: string;
  /** The round in play, if the game has rounds and is not between two of them. */
  roundOf?(view: View): number | undefined;
}

/** What there is to tell of a move, to a player who was not there. Both parts are plain JSON. */
export interface MoveRecap<Turn = unknown, Summary = unknown> {
  /** If the move ended a turn, what was done in that turn. */
  readonly turn?: Turn;
  /** If it ended a round, the round's summary. */
  readonly summary?: Summary;
}

/** What a game needs in order to be played at the Relaxed pace. */
interface RelaxedPlay<View> {
  /** The bot that plays one turn for someone who has been awaited for days. */
  readonly bot: string;
  /** It is given the public views from before and after a move. */
  recap(before: View, after: View): MoveRecap;
}

interface HostPowers<View> {
  /** The host may put bots in the open seats before the first deal. */
  readonly seatBots?: true;
  /** What the host can turn on and off at any time, for everyone. No switch changes a rule. */
  readonly switches?: readonly string[];
  /** Whether the host may still turn the guest out of the room's first game. */
  sendAway?(view: View): boolean;
}

interface Choices<Options, View> {
  readonly seats: { readonly fewest: number; readonly most: number };
  /**
   * - `when-full`: the first game is dealt once every seat in the room's plan is taken. A plan with
   *   `awaitsStart` also waits for the host to say so.
   * - `by-host`: the room opens with the most seats. Guests come and go, the host may remove them,
   *   and the host deals once the fewest are taken. The seats that are still open are then removed.
   */
  readonly start: "when-full" | "by-host";
  /** What happens when a person leaves a game. With `never`, the room takes nothing but moves. */
  readonly leaving: "ends-game" | "bot-takes-over" | "never";
  /** Who must ask before a finished game is followed by another. In mid-game, everyone must. */
  readonly rematch: "anyone" | "everyone" | "never";
  readonly standIn?: StandIn<View>;
  readonly relaxed?: RelaxedPlay<View>;
  readonly host?: HostPowers<View>;
  /** The codes of the preset reactions that players can send. */
  readonly reactions?: readonly string[];
  /** Players may give out a watch link. The view with no seat must never spoil the game for others. */
  readonly watchable?: true;
  /** A room with an invite also gets a six-character code, which seats a guest until the deal. */
  readonly tableCode?: true;
  /** What guests and watchers may know of the options before the deal. */
  terms?(options: Options): unknown;
}

/** A bot can take a seat over only if one is named. Only a solo player can be kept from leaving. */
type LeavingRule =
  | { readonly leaving: "ends-game"; readonly standIn?: never }
  | { readonly leaving: "bot-takes-over"; readonly standIn: object }
  | {
      readonly leaving: "never";
      readonly seats: { readonly fewest: 1; readonly most: 1 };
      readonly start: "when-full";
      readonly rematch: "never";
      readonly standIn?: never;
      readonly relaxed?: never;
      readonly host?: never;
      readonly reactions?: never;
      readonly watchable?: never;
    };

/** Seating bots needs a host who deals. Sending "the guest" away needs a room for exactly two. */
type HostRule =
  | { readonly host?: { readonly seatBots?: never; readonly sendAway?: never } }
  | { readonly start: "by-host"; readonly host: { readonly sendAway?: never } }
  | {
      readonly start: "when-full";
      readonly seats: { readonly fewest: 2; readonly most: 2 };
      readonly leaving: "ends-game";
      readonly host: { readonly seatBots?: never };
    };

/** The choices, in a combination that a room can carry out. Any other does not compile. */
export type Policy<Options = unknown, View = unknown> = Choices<Options, View> &
  LeavingRule &
  HostRule;

/** The usual policy: deal when the room is full, end when a player leaves, and let anyone rematch. */
export function simplePolicy<const Seats extends Choices<never, never>["seats"]>(
  seats: Seats,
): { seats: Seats; start: "when-full"; leaving: "ends-game"; rematch: "anyone" } {
  return { seats, start: "when-full", leaving: "ends-game", rematch: "anyone" };
}
