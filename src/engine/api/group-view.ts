// What a group's page is told.

import type { Seat } from "../game.ts";
import type { Pace } from "../room/record.ts";
import type { GroupSummary } from "./group.ts";
import type { DailyResult } from "./player.ts";

/** Who is to play a game, by their member IDs, and at what pace. */
export interface LineUp {
  readonly members: readonly string[];
  readonly pace: Pace;
}

export interface WinCount {
  readonly wins: number;
  /** How many of those wins included a move that a stand-in made for them. */
  readonly helped: number;
}

export interface Wins {
  /** Absent for the bots that took over the seats of people who left. */
  readonly member?: string;
  readonly thisMonth: WinCount;
  readonly ever: WinCount;
}

/** A game that the group can play together. */
export interface GroupGame {
  readonly id: string;
  readonly seats: { readonly fewest: number; readonly most: number };
  /** What this member chose last time, or else a suggestion. */
  readonly lineUp: LineUp;
  readonly wins: readonly Wins[];
}

interface GroupSeat {
  readonly name: string;
  /** Absent for a bot. */
  readonly member?: string;
  readonly hasTurn: boolean;
}

/** One of the group's tables in play. */
export interface GroupTable {
  readonly game: string;
  readonly room: string;
  readonly pace: Pace;
  readonly seats: readonly GroupSeat[];
  /** Only if this member sits at it. */
  readonly yourSeat?: Seat;
}

/** A result has no field that could hold a word, a letter or a move, so none can spoil the puzzle. */
export interface GroupDaily {
  readonly game: string;
  /** By member ID. Those who have not begun are left out. */
  readonly results: Readonly<Record<string, DailyResult>>;
}

/** All that a group's page shows one member. */
export interface GroupView extends GroupSummary {
  /** Member IDs. */
  readonly you: string;
  readonly owner: string;
  readonly code: string;
  /** The secret in the group's link. */
  readonly invite: string;
  /** As `2026-03`, in the group's time zone. */
  readonly month: string;
  readonly timeZone: string;
  readonly games: readonly GroupGame[];
  /** This member's come first, beginning with those that wait for them. */
  readonly tables: readonly GroupTable[];
  readonly dailies: readonly GroupDaily[];
}
