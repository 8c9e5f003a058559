import { Database } from "bun:sqlite";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { causeOf, StartError } from "./start-error.ts";

/** The database's format is how many of these it has had. Add to the end; never edit one. */
const MIGRATIONS = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     game TEXT NOT NULL,
     revision INTEGER NOT NULL,
     code INTEGER,
     code_deadline INTEGER,
     updated_at INTEGER NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE UNIQUE INDEX rooms_by_code ON rooms (game, code) WHERE code IS NOT NULL;
   CREATE TABLE journal (
     table_id TEXT NOT NULL,
     sequence INTEGER NOT NULL,
     room_id TEXT NOT NULL,
     line TEXT NOT NULL,
     PRIMARY KEY (table_id, sequence)
   ) STRICT, WITHOUT ROWID;`,
];

/** Opens the data folder's database, making or upgrading it as needed. */
export function openDatabase(folder: string): Database {
  const file = join(folder, "rumpus.sqlite");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const database = new Database(file, { create: true, strict: true });
    database.run("PRAGMA busy_timeout = 2000");
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL");
    database.transaction(() => migrate(database, file)).immediate();
    return database;
  } catch (error) {
    if (error instanceof StartError) throw error;
    const cause = causeOf(error);
    throw new StartError(
      cause === "SQLITE_NOTADB" || cause === "SQLITE_CORRUPT"
        ? `${file} is damaged, and has been left as it is. Restore a backup, or choose another folder with --data.`
        : `Cannot write to the data folder ${folder} (${cause}). Choose another with --data.`,
    );
  }
}

function migrate(database: Database, file: string): void {
  const format = Number(database.query("PRAGMA user_version").values()[0]?.[0]);
  if (format > MIGRATIONS.length) {
    throw new StartError(`${file} was written by a newer Rumpus. Upgrade to open it.`);
  }
  for (const migration of MIGRATIONS.slice(format)) database.run(migration);
  // Written on every start, so that a read-only database is found now and not in mid-game.
  database.run(`PRAGMA user_version = ${MIGRATIONS.length}`);
}
