/** Each of these gives a folder a SQLite file of a site at one moment, and changes nothing else. */
import { Database as File, SQLiteError } from "bun:sqlite";
import { sql } from "kysely";
import type { RoomRecord } from "#engine/room/record.ts";
import { fileIn, holdsSite, isCutShort, isDamage } from "../database/data-folder.ts";
import {
  appliedMigrations,
  migrateIn,
  type SiteMigrations,
  tableNames,
} from "../database/migrate.ts";
import { withStorage } from "../database/open.ts";
import { NO_SITE, postgresAt } from "../database/postgres.ts";
import { createSqlite } from "../database/sqlite.ts";
import type { Database } from "../database/tables.ts";
import { StartError } from "../start-error.ts";
import { emptyTable, type Row, readPostgres, tablesToCopy, writeRows } from "./rows.ts";

export function snapshotSqlite(source: string, folder: string): void {
  const unusable = new StartError(`${source} is damaged, or is not a Rumpus database.`);
  if (isCutShort(source)) throw unusable;
  try {
    using file = new File(source, { readonly: true });
    file.run("PRAGMA busy_timeout = 2000");
    if (!holdsSite(file)) throw unusable;
    file.run("VACUUM INTO ?", [fileIn(folder)]);
  } catch (error) {
    throw isDamage(error) ? unusable : error;
  }
}

/** The file has the database's own format, so the Rumpus that wrote the one can open the other. */
export async function snapshotPostgres(
  url: string,
  folder: string,
  migrations: SiteMigrations,
): Promise<void> {
  const postgres = postgresAt(url, migrations);
  await createSqlite(folder, async ({ database: copy }) => {
    // A backup is synced when it is whole.
    await sql`PRAGMA synchronous = OFF`.execute(copy);
    await withStorage(postgres, ({ database }) =>
      database
        .transaction()
        .setIsolationLevel("repeatable read")
        .setAccessMode("read only")
        .execute((moment) => copyOut(moment, copy, migrations)),
    ).catch((error) => {
      throw error instanceof StartError || error instanceof SQLiteError
        ? error
        : postgres.explain(error);
    });
  });
}

async function copyOut(
  moment: Database,
  copy: Database,
  migrations: SiteMigrations,
): Promise<void> {
  // It holds up no move, so it may take as long as a slow disk needs.
  await sql`SET LOCAL idle_in_transaction_session_timeout = 0`.execute(moment);
  if (!(await tableNames(moment, "postgres")).includes("formats")) {
    throw new StartError(NO_SITE);
  }
  await migrateIn(copy, "sqlite", await appliedMigrations(moment, "postgres", migrations));
  for (const table of await tablesToCopy(copy)) {
    await emptyTable(copy, table);
    for await (const rows of readPostgres(moment, table)) {
      await writeRows(copy, table, table.name === "rooms" ? rows.map(withoutServers) : rows);
    }
  }
}

/** Another database numbers its servers afresh, and would take these for ones that are up. */
function withoutServers(row: Row): Row {
  const room: RoomRecord = JSON.parse(row.record as string);
  const places = room.places.map((place) => ({ ...place, via: undefined }));
  return { ...row, record: JSON.stringify({ ...room, places }) };
}
