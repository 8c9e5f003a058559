import type { Day } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { TablePreview } from "#engine/room/snapshot.ts";
import type { Ending } from "../rules/state.ts";
import type { Variant } from "../rules/variant.ts";
import type { View } from "../rules/view.ts";
import type { Target } from "./requests.ts";

/** All that anyone with a challenge's link may know of it. */
export interface Challenge {
  readonly id: string;
  /** Set if the server has a public address. Otherwise the page uses its own origin. */
  readonly link?: string;
  /** A `class` challenge is one that was made from a player's own word list. */
  readonly kind: "shared" | "class";
  readonly variant: Variant;
  /**
   * The score to beat. It was played on the maker's device or in the original game, so the server
   * has not verified it.
   */
  readonly target?: Target;
  /**
   * The asker made this challenge, so they know the words and play unranked. The maker of a class
   * challenge is its teacher.
   */
  readonly isYours: boolean;
  /** The asker has begun an attempt, which may be over. */
  readonly isBegun: boolean;
}

/**
 * Why an attempt is not ranked. Once a daily's date has ended in every time zone, a game that had
 * not begun is `archived`, and one that had begun but not ended is `too-late`. A game is `untimed`
 * if the server's clock was set back and no other clock could measure it, and `too-lucky` if its
 * right guesses were less likely than one in a billion.
 */
export type Unranked =
  "played-before" | "knows-the-words" | "archived" | "too-late" | "untimed" | "too-lucky";

/** A player's latest attempt. */
export interface Attempt {
  readonly ticket: Ticket;
  readonly preview?: TablePreview<View>;
  readonly unranked?: Unranked;
  /** The name for their row on the leaderboard. */
  readonly name: string;
  /** The server's clock. */
  readonly now: Millis;
}

export interface LeaderboardRow {
  /** Identifies the row on this leaderboard only, and says nothing about the player. */
  readonly id: string;
  /** Rows with the same score and time share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly millis: Millis;
  /** Always 1, except on a week's leaderboard. */
  readonly games: number;
}

export interface Leaderboard {
  readonly rows: readonly LeaderboardRow[];
  /** The cursor for the next page. It is absent on the last page. */
  readonly next?: string;
  readonly players: number;
  /** The row of whoever asked, whichever page it is on. */
  readonly you?: LeaderboardRow;
  /** How many players have each score that anyone has, lowest first. */
  readonly spread: readonly { readonly score: number; readonly players: number }[];
  /** For a class: how many have begun and not finished. */
  readonly playing?: number;
  /** For a class, unless its maker asked: every name but the asker's own is blank. */
  readonly namesWithheld?: true;
}

/** A challenge that the asker has made or played. */
export interface PastChallenge {
  readonly id: string;
  readonly part: "sharer" | "teacher" | "player";
  readonly title?: string;
  readonly target?: Target;
  readonly since: Millis;
}

/** A daily that the asker has finished. The dataset keeps no `offset`, `solved` or `ending`. */
export interface PastDaily {
  readonly date: Day;
  readonly startedAt: Millis;
  readonly offset?: number;
  /** It was begun in the archive. */
  readonly unranked?: true;
  /** It began ranked, and ended too late, untimed or too lucky. */
  readonly lostRank?: true;
  readonly name?: string;
  readonly result: {
    readonly score: number;
    readonly millis: Millis;
    readonly solved?: number;
    readonly ending?: Ending;
  };
}

export interface Responses {
  /** If the challenge already existed, `isNew` is false and its score to beat is unchanged. */
  readonly "make-challenge": Challenge & { readonly isNew: boolean };
  readonly challenge: Challenge;
  readonly attempt: Attempt;
  readonly rename: { readonly name: string };
  readonly leaderboard: Leaderboard;
  readonly export: { readonly csv: string };
  readonly remove: { readonly removed: number };
  readonly "remove-all": { readonly removed: number };
  readonly history: {
    /** All that the asker may use. New entries are made under the first. */
    readonly tokens: readonly string[];
    readonly challenges: readonly PastChallenge[];
    readonly dailies: readonly PastDaily[];
  };
}
