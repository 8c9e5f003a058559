import type { Generated, GeneratedAlways, Kysely, Selectable } from "kysely";
import { mondayOf } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import type { Migration } from "#server/database/migrate.ts";
import type { Database } from "#server/database/storage.ts";
import type { Contest, League } from "../contests/contest.ts";
import type { Ending } from "../rules/state.ts";
import { NOTES_MIGRATION } from "./hub/classes/notes.ts";
import { LESSON_MIGRATION } from "./lessons/tables.ts";

export interface ContestRow {
  /** `challenge/ID` or `daily/DATE`. */
  key: string;
  kind: "shared" | "class" | "daily";
  /** The game's options, as JSON. A daily's also say where its words lie. */
  options: string;
  target_score: number | null;
  target_millis: Millis | null;
  made_at: Millis;
  /** Rises with every change to the contest or its results. */
  revision: number;
  /** The latest revision that the Hugging Face dataset has. */
  mirrored: number;
  /** The day of the site's running time on which a challenge was last used. See `expiry.ts`. */
  used_on: number | null;
}

/**
 * One player's participation in one contest. It is kept after their leaderboard row is removed, so
 * that nobody is ranked twice.
 */
interface EntryColumns {
  contest: string;
  /** The hash of their device's token. */
  player: string;
  name: string;
  /** When the name was last changed. If two servers have different names, the later one wins. */
  named_at: Generated<Millis>;
  /**
   * A `maker` sent the words, a `visitor` began after the date had ended, a `late` player finished
   * after it, an `untimed` one's time is not known, and a `lucky` one's game failed the luck rule:
   * none of them is ranked. The others go from `playing` to `finished`, and may then be `removed`
   * from the leaderboard.
   */
  status: "maker" | "visitor" | "late" | "untimed" | "lucky" | "playing" | "finished" | "removed";
  /** How many attempts they have begun. Only the first can rank. */
  attempts: number;
  /** The room of the latest attempt. */
  room: string | null;
  score: number | null;
  millis: Millis | null;
  finished_at: Millis | null;
  /** How the first attempt ended. The dataset and older releases kept neither of these two. */
  ending: Ending | null;
  solved: number | null;
  /** How many minutes the player's clock was ahead of UTC, which decides their streak's days. */
  utc_offset: number | null;
}

export type EntryRow = Selectable<EntryColumns>;

/** A player's row on a leaderboard. */
export interface StandingColumns {
  /** The key of a challenge, a day or a week. */
  league: string;
  player: string;
  /** Random, so that it says nothing of the player. It also orders rows that tie. */
  id: string;
  name: string;
  score: number;
  millis: Millis;
  games: number;
  finished_at: Millis;
  /** A generated column, with the same formula as `sortKeyOf`. */
  sort_key: GeneratedAlways<number>;
}

/** How many of a league's rows have a sort key in one bucket. See `counts.ts`. */
export interface CountRow {
  league: string;
  level: number;
  bucket: number;
  players: number;
}

/** A leaderboard token that is a player's. See `PlayerTokens`. */
interface TokenRow {
  /** The site's player, where every other table here has a token's hash. */
  player: string;
  hash: string;
  encrypted: string;
  added_at: Millis;
  /** 1 once a device that held it has been unlinked. It then works only with the cookie. */
  is_withdrawn: number;
}

type Tables = {
  battlewords_tokens: TokenRow;
  battlewords_contests: ContestRow;
  battlewords_entries: EntryColumns;
  battlewords_standings: StandingColumns;
  battlewords_counts: CountRow;
  /** Challenges that have expired here, and are still to be deleted from the dataset. */
  battlewords_expired: { key: string };
  /** See `lockResults`. */
  battlewords_locks: { league: string };
};

/** The database, or a transaction in it. */
export type ContestStore = Kysely<Tables>;

export function contestStoreIn(database: Database): ContestStore {
  return database as unknown as ContestStore;
}

/** The format that the first of `MIGRATIONS` makes. */
export const BASELINE_VERSION = 3;

export const MIGRATIONS: readonly Migration[] = [
  [
    `CREATE TABLE battlewords_contests (
       key TEXT PRIMARY KEY,
       kind TEXT NOT NULL,
       options TEXT NOT NULL,
       target_score INTEGER,
       target_millis BIGINT,
       made_at BIGINT NOT NULL,
       revision INTEGER NOT NULL,
       mirrored INTEGER NOT NULL
     )`,
    `CREATE INDEX battlewords_unmirrored ON battlewords_contests (made_at)
       WHERE revision > mirrored`,
    `CREATE TABLE battlewords_entries (
       contest TEXT NOT NULL,
       player TEXT NOT NULL,
       name TEXT NOT NULL,
       named_at BIGINT NOT NULL DEFAULT 0,
       status TEXT NOT NULL,
       attempts INTEGER NOT NULL,
       room TEXT,
       score INTEGER,
       millis BIGINT,
       finished_at BIGINT,
       PRIMARY KEY (contest, player)
     )`,
    "CREATE INDEX battlewords_entries_by_player ON battlewords_entries (player)",
    "CREATE INDEX battlewords_entries_by_room ON battlewords_entries (room)",
    `CREATE TABLE battlewords_standings (
     league TEXT NOT NULL,
     player TEXT NOT NULL,
     id TEXT NOT NULL,
     name TEXT NOT NULL,
     score INTEGER NOT NULL,
     millis BIGINT NOT NULL,
     games INTEGER NOT NULL,
     finished_at BIGINT NOT NULL,
     sort_key BIGINT GENERATED ALWAYS AS (millis - score * 1099511627776) STORED,
     PRIMARY KEY (league, player)
   )`,
    "CREATE UNIQUE INDEX battlewords_standings_by_id ON battlewords_standings (id)",
    "CREATE INDEX battlewords_standings_in_order ON battlewords_standings (league, sort_key, id)",
    `CREATE TABLE battlewords_counts (
     league TEXT NOT NULL,
     level INTEGER NOT NULL,
     bucket BIGINT NOT NULL,
     players INTEGER NOT NULL,
     PRIMARY KEY (league, level, bucket)
   )`,
    "CREATE TABLE battlewords_locks (league TEXT PRIMARY KEY)",
  ],
  [
    "ALTER TABLE battlewords_contests ADD COLUMN used_on INTEGER",
    "CREATE TABLE battlewords_expired (key TEXT PRIMARY KEY)",
  ],
  [
    `CREATE TABLE battlewords_tokens (
       player TEXT NOT NULL,
       hash TEXT NOT NULL,
       encrypted TEXT NOT NULL,
       added_at BIGINT NOT NULL,
       is_withdrawn INTEGER NOT NULL,
       PRIMARY KEY (player, hash)
     )`,
    "CREATE INDEX battlewords_tokens_by_hash ON battlewords_tokens (hash)",
    "ALTER TABLE battlewords_entries ADD COLUMN ending TEXT",
    "ALTER TABLE battlewords_entries ADD COLUMN solved INTEGER",
    "ALTER TABLE battlewords_entries ADD COLUMN utc_offset INTEGER",
  ],
  [...LESSON_MIGRATION, ...NOTES_MIGRATION],
];

/** The database key of a challenge, a daily or a week. */
export function leagueKey(league: League): string {
  if (league.kind === "challenge") return `challenge/${league.id}`;
  return league.kind === "week" ? `week/${mondayOf(league.date)}` : `daily/${league.date}`;
}

export function parseContestKey(key: string): Contest {
  const [kind, name = ""] = key.split("/");
  return kind === "daily" ? { kind, date: name } : { kind: "challenge", id: name };
}
