import type { Millis } from "#engine/game.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { Variant } from "../rules/variant.ts";
import type { Target } from "./requests.ts";

/** All that anyone with a challenge's link may know of it. */
export interface Challenge {
  readonly id: string;
  /** Where the server has a public address. Otherwise the page's own origin serves. */
  readonly link?: string;
  /** A class's is made from an own list. */
  readonly kind: "shared" | "class";
  readonly variant: Variant;
  /** Played on its maker's device, or in the original game, so the server cannot vouch for it. */
  readonly target?: Target;
  /** Whoever asked has sent these words, and so plays them unranked. They run a class's. */
  readonly isYours: boolean;
  /** Whoever asked has an attempt at it, over or not. */
  readonly isBegun: boolean;
}

/**
 * Why an attempt is not ranked. Once a daily's date has ended everywhere, a game that had not begun
 * is `archived`, and one that had begun but not ended is `too-late`. A game is `untimed` if the
 * date was set back when no other clock could measure the wait.
 */
export type Unranked = "played-before" | "knows-the-words" | "archived" | "too-late" | "untimed";

/** A player's latest attempt. */
export interface Attempt {
  readonly ticket: Ticket;
  readonly unranked?: Unranked;
  /** What their row is, or will be, called. */
  readonly name: string;
  /** The server's clock. */
  readonly now: Millis;
}

export interface Row {
  /** Means nothing outside its leaderboard. */
  readonly id: string;
  /** Equal scores in equal times share one. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly millis: Millis;
  /** More than one only in a week. */
  readonly games: number;
}

export interface Leaderboard {
  readonly rows: readonly Row[];
  /** Absent on the last page. */
  readonly next?: string;
  readonly players: number;
  /** The row of whoever asked, whichever page it is on. */
  readonly you?: Row;
  /** How many players have each score that anyone has, lowest first. */
  readonly spread: readonly { readonly score: number; readonly players: number }[];
  /** For a class: how many have begun and not finished. */
  readonly playing?: number;
  /** For a class, unless its maker asked: every name but the asker's own is blank. */
  readonly namesWithheld?: true;
}

export interface Responses {
  /** A challenge that was there already keeps its score to beat. */
  readonly "make-challenge": Challenge & { readonly isNew: boolean };
  readonly challenge: Challenge;
  readonly attempt: Attempt;
  readonly rename: { readonly name: string };
  readonly leaderboard: Leaderboard;
  readonly export: { readonly csv: string };
  readonly remove: { readonly removed: number };
  readonly "remove-all": { readonly removed: number };
}
