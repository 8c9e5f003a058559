import type { Remark } from "../bot.ts";
import type { Millis, Seat } from "../game.ts";
import type { JournalLine } from "../journal.ts";
import type { MoveRecap } from "../policy.ts";
import { accept } from "../result.ts";
import type { Table } from "../table.ts";
import {
  FIRST_VERSION,
  type Format,
  type GameFormat,
  type ReadResult,
  upgrade,
  upgradePart,
} from "../upgrade.ts";

export const ROOM_FORMAT: Format = { version: 1 };

interface Reaction {
  readonly code: string;
  readonly at: Millis;
}

/** The hash of a token that opens a seat, and the device that was given the token. */
export interface DeviceKey {
  readonly device: string;
  readonly key: string;
}

export interface Person {
  readonly kind: "person";
  readonly name: string;
  /** The picture that they chose, by a name that only the game's screens understand. */
  readonly avatar?: string;
  /**
   * The hash of the token that took the seat, by which the server knows this person however the
   * seats are numbered. People who share one device have none, and are never away.
   */
  readonly key?: string;
  /** Set once the seat belongs to a player. From then on only these open it. */
  readonly deviceKeys?: readonly DeviceKey[];
  readonly awaySince?: Millis;
  /** The servers that this person is connected to, where several share the store. */
  readonly via?: readonly number[];
  /** The servers through which the table is on this person's screen. A lone server counts as 0. */
  readonly onScreenVia?: readonly number[];
  /** A bot is playing for them until they come back, or at a Relaxed table for one turn. */
  readonly standIn?: true;
  /** The latest one that they sent. */
  readonly reaction?: Reaction;
}

export interface SeatedBot {
  readonly kind: "bot";
  readonly name: string;
  readonly avatar?: string;
  readonly bot: string;
  /** It has the seat, and the name, of someone who left for good. */
  readonly tookOver?: true;
}

interface Departed {
  readonly kind: "left";
  readonly name: string;
  readonly sentAway?: true;
}

/** Who is in a seat. A room's `places` has one for each seat, in order. */
export type Place = Person | SeatedBot | { readonly kind: "open" } | Departed;

/** Where a request for a new game stands. */
export type Rematch =
  | { readonly kind: "asked"; readonly by: readonly Seat[] }
  | { readonly kind: "declined"; readonly by: Seat };

/** A finished game that stays on show for some players, although another has dealt the next. */
export interface PreviousGame<Kept = Table> {
  readonly table: Kept;
  /** Those who have neither asked for the next game nor moved in it. */
  readonly keptFor: readonly Seat[];
}

/** What a bot said with the move of that sequence. */
export interface LatestRemark {
  readonly seat: Seat;
  readonly sequence: number;
  readonly remark: Remark;
}

export interface Watcher {
  /** The hash of the secret that its page made up. */
  readonly id: string;
  /** Shown on it and in the question about it, so that two that are asking can be told apart. */
  readonly number: number;
  /** One that came by the code is `asking` until a player says whether it is their screen. */
  readonly standing: "by-link" | "asking" | "approved" | "declined";
  /** The servers that it is connected to. */
  readonly via?: readonly number[];
}

/** A watch link's token and code, and those who have come by either. */
export interface Watch {
  readonly token: string;
  readonly code: string;
  readonly watchers: readonly Watcher[];
}

/** A Live table is played in one sitting, and a Relaxed one whenever each player has a moment. */
export const PACES = ["live", "relaxed"] as const;
export type Pace = (typeof PACES)[number];

/** A move that ended a turn or a round. */
export interface RecapEntry<Turn = unknown, Summary = unknown> extends MoveRecap<Turn, Summary> {
  readonly sequence: number;
  readonly seat: Seat;
  /** A bot played it for the person in that seat. */
  readonly standIn?: true;
}

/** What a Relaxed table's recaps are made from. All of its numbers are sequences. */
export interface RecapLog {
  readonly entries: readonly RecapEntry[];
  /** By seat, the latest move that the person made themselves. */
  readonly moved: Readonly<Record<Seat, number>>;
  /** By seat, the latest entry that they have dismissed. */
  readonly read: Readonly<Record<Seat, number>>;
  /** The latest turn that was dropped to keep the log short. */
  readonly droppedUpTo?: number;
}

/** What a room is made from. */
export interface RoomPlan<Options = unknown> {
  readonly options: Options;
  /** From seat 0, the host's. Open seats are added if the policy calls for more. */
  readonly places: readonly Place[];
  /** A short number that lets a guest take an open seat. */
  readonly code?: number;
  /** An unguessable token that does the same. Everyone seated may pass it on. */
  readonly invite?: string;
  /** Whether the first game waits for the host to say "start", even when every seat is taken. */
  readonly awaitsStart?: boolean;
  /** Absent means Live. */
  readonly pace?: Pace;
  /** The ID of the group that it was dealt to, and that counts its wins. */
  readonly group?: string;
  /** On a server, its game's `guard` is asked before each connection and each request. */
  readonly isGuarded?: true;
  /** A keyed hash of the address that made the room, so that its costs can be limited. */
  readonly maker?: string;
}

/** All that is stored of a room, except its journals. */
export interface RoomRecord extends RoomPlan {
  readonly format: number;
  readonly id: string;
  readonly game: string;
  /** The game's version, for a room that has no table yet. Absent means 1. */
  readonly version?: number;
  /** Counts commits. A store accepts only the next revision, so of two racing writers one fails. */
  readonly revision: number;
  /** Games won by each seat. */
  readonly tally: readonly number[];
  /** For each seat, how many of those wins included a stand-in's move. Absent until one does. */
  readonly standInWins?: readonly number[];
  /** The six-character code that the server issued for it, if its policy asks for one. */
  readonly tableCode?: string;
  /** While the host is away, the running time at which the room loses its code. */
  readonly codeDeadline?: Millis;
  readonly table?: Table;
  readonly previous?: PreviousGame;
  /** Where a bot may stand in, when the wait for the next move or for a rematch began. */
  readonly waitingSince?: Millis;
  /** How many tables came before this one, finished or not. */
  readonly replays?: number;
  readonly rematch?: Rematch;
  /** Which of the policy's switches are on. */
  readonly switches?: readonly string[];
  readonly said?: LatestRemark;
  /** Only at a Relaxed table. */
  readonly recap?: RecapLog;
  /** Set while a watch link is out. */
  readonly watch?: Watch;
  /** Those of the latest watch links to have been ended. */
  readonly endedWatchTokens?: readonly string[];
}

/** A room's new record, with any journal line that led to it. Stored whole or not at all. */
export interface Change {
  readonly room: RoomRecord;
  readonly line?: JournalLine;
}

/** It is a conflict if another writer has stored that revision, or another room has that code. */
export type CommitResult = "saved" | "conflict";

export interface RoomStore {
  load(id: string): Promise<RoomRecord | undefined>;
  /** Throws if storage fails. */
  commit(change: Change): Promise<CommitResult>;
}

export function isLastMove({ room, line }: Change): boolean {
  return line !== undefined && room.table?.outcome !== undefined;
}

/** Whether the last person has left. */
export function isDeserted({ places }: Pick<RoomRecord, "places">): boolean {
  return places.every(({ kind }) => kind !== "person");
}

export function updatePerson(room: RoomRecord, seat: Seat, changes: Partial<Person>): RoomRecord {
  const places = room.places.map((place, each) =>
    each === seat && place.kind === "person" ? { ...place, ...changes } : place,
  );
  return { ...room, places };
}

/** Upgrades the room's own fields, which takes no knowledge of its game. */
export function upgradeRoom(stored: { readonly format: number }): ReadResult<RoomRecord> {
  const room = upgrade(stored, stored.format, ROOM_FORMAT);
  return room.ok ? accept({ ...(room.value as RoomRecord), format: ROOM_FORMAT.version }) : room;
}

/** Upgrades what a room holds of its game: the options, and its tables' states. */
export function upgradeGame(room: RoomRecord, game: GameFormat): ReadResult<RoomRecord> {
  const { version } = game;
  const from = room.table?.version ?? room.version ?? FIRST_VERSION;
  if (from === version) return accept(room);
  const options = upgradePart(game, "options", room.options, from);
  if (!options.ok) return options;
  // A recap's entries have the old version's shape, and the game can go on without them.
  const recap = room.recap && { ...room.recap, entries: [] };
  const upgraded = { ...room, version, options: options.value, recap };
  if (!room.table) return accept(upgraded);
  const table = upgradeTable(room.table, game);
  if (!table.ok) return table;
  if (!room.previous) return accept({ ...upgraded, table: table.value });
  const kept = upgradeTable(room.previous.table, game);
  if (!kept.ok) return kept;
  const previous = { ...room.previous, table: kept.value };
  return accept({ ...upgraded, table: table.value, previous });
}

function upgradeTable(table: Table, game: GameFormat): ReadResult<Table> {
  const state = upgradePart(game, "state", table.state, table.version);
  return state.ok ? accept({ ...table, version: game.version, state: state.value }) : state;
}
