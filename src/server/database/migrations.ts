import type { Migrations } from "./migrate.ts";

export const MIGRATIONS: Migrations = {
  baselineVersion: 4,
  baseline: [
    `CREATE TABLE rooms (
       id TEXT PRIMARY KEY,
       game TEXT NOT NULL,
       revision INTEGER NOT NULL,
       code INTEGER,
       code_deadline BIGINT,
       updated_at BIGINT NOT NULL,
       record TEXT NOT NULL,
       maker TEXT
     )`,
    // Free space in each page lets PostgreSQL update a row without touching the indexes.
    { postgres: "ALTER TABLE rooms SET (fillfactor = 70)" },
    "CREATE UNIQUE INDEX rooms_by_code ON rooms (game, code) WHERE code IS NOT NULL",
    `CREATE TABLE journal (
       table_id TEXT NOT NULL,
       sequence INTEGER NOT NULL,
       room_id TEXT NOT NULL,
       line TEXT NOT NULL,
       PRIMARY KEY (table_id, sequence)
     )`,
    // Only each game's first line is indexed, so appending a move does not update this index.
    "CREATE INDEX journal_by_room ON journal (room_id) WHERE sequence = 0",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    {
      postgres: `CREATE TABLE servers (
        id INTEGER PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
        seen_at BIGINT NOT NULL
      )`,
    },
  ],
  steps: [
    [
      "CREATE TABLE running_time (millis BIGINT NOT NULL)",
      "INSERT INTO running_time VALUES (0)",
      // The old dates cannot be converted to running time, so every room's age restarts from zero.
      "ALTER TABLE rooms DROP COLUMN updated_at",
      "ALTER TABLE rooms ADD COLUMN changed_at BIGINT NOT NULL DEFAULT 0",
      "UPDATE rooms SET code_deadline = NULL WHERE code IS NOT NULL",
    ],
  ],
};
