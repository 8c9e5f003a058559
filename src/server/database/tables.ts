import type { Kysely } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Migration } from "./migrate.ts";

export type Tables = {
  rooms: {
    id: string;
    game: string;
    revision: number;
    code: number | null;
    code_deadline: Millis | null;
    maker: string | null;
    updated_at: Millis;
    record: string;
  };
  journal: { table_id: string; sequence: number; room_id: string; line: string };
  settings: { name: "secret"; value: string };
};

/** The database, or a transaction in it. A game sees it with tables of its own. */
export type Database = Kysely<Tables>;

export const MIGRATIONS: readonly Migration[] = [
  [
    // A file from before the `formats` table has these already.
    `CREATE TABLE IF NOT EXISTS rooms (
       id TEXT PRIMARY KEY,
       game TEXT NOT NULL,
       revision INTEGER NOT NULL,
       code INTEGER,
       code_deadline BIGINT,
       updated_at BIGINT NOT NULL,
       record TEXT NOT NULL
     )`,
    "CREATE UNIQUE INDEX IF NOT EXISTS rooms_by_code ON rooms (game, code) WHERE code IS NOT NULL",
    `CREATE TABLE IF NOT EXISTS journal (
       table_id TEXT NOT NULL,
       sequence INTEGER NOT NULL,
       room_id TEXT NOT NULL,
       line TEXT NOT NULL,
       PRIMARY KEY (table_id, sequence)
     )`,
  ],
  ["CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)"],
  ["ALTER TABLE rooms ADD COLUMN maker TEXT"],
];
