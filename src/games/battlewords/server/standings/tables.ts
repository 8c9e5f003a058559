import type { GeneratedAlways } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Migration } from "#server/database/migrate.ts";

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

export type StandingsTables = {
  battlewords_standings: StandingColumns;
  battlewords_counts: CountRow;
};

export const STANDINGS_TABLES: Migration = [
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
];
