import { SQLiteError } from "bun:sqlite";
import { existsSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  databaseFileIn,
  fileSize,
  hasPendingChanges,
  lockFolder,
} from "../database/data-folder.ts";
import { migrateIn, type SiteMigrations, tableNames } from "../database/migrate.ts";
import {
  backendAt,
  migrationsOf,
  openStorage,
  type SchemaOwner,
  withStorage,
} from "../database/open.ts";
import { createSqlite } from "../database/sqlite.ts";
import type { Database, DatabaseConfig, Storage } from "../database/storage.ts";
import { codeOrMessage, StartError } from "../start-error.ts";
import { copySqliteSite, emptyTable, readSqlite, tablesToCopy, writeRows } from "./copy.ts";

const NOT_EMPTY = {
  sqlite:
    "The data folder has a site already, or what is left of one. Move its rumpus.* files elsewhere, or name a new folder with --data.",
  postgres:
    "The PostgreSQL database is not empty. Create a new one, and start no server on it yet.",
};

/** Fills an empty database from a backup or a SQLite site's data folder, in one transaction. */
export async function restore(
  source: string,
  games: readonly SchemaOwner[],
  target: DatabaseConfig,
): Promise<void> {
  await using cleanUp = new AsyncDisposableStack();
  // An older format is upgraded in a copy, so that the source stays as it is.
  const data = await mkdtemp(join(tmpdir(), "rumpus-restore-"));
  cleanUp.defer(() => rm(data, { recursive: true }));
  copyTo(data, source);
  const { database: copy } = await openStorage({ data }, games);
  cleanUp.defer(() => copy.destroy());

  const migrations = migrationsOf(games);
  const backend = backendAt(target, migrations);
  const copyInto = (storage: Storage): Promise<void> => fill(storage, copy, migrations);
  try {
    if (target.databaseUrl) await withStorage(backend, copyInto);
    else await fillFolder(target.data, copyInto);
  } catch (error) {
    throw error instanceof SQLiteError
      ? new StartError(`Nothing was restored (${error.message}).`)
      : backend.explain(error);
  }
}

/** A database that has been deleted or emptied is replaced, but nothing that holds any data is. */
async function fillFolder(
  folder: string,
  fill: (storage: Storage) => Promise<void>,
): Promise<void> {
  using lock = lockFolder(folder);
  if (fileSize(databaseFileIn(folder)) > 0 || hasPendingChanges(databaseFileIn(folder))) {
    throw new StartError(NOT_EMPTY.sqlite);
  }
  await createSqlite(folder, fill);
  lock.markSiteCreated();
}

function copyTo(folder: string, source: string): void {
  try {
    const file =
      existsSync(source) && statSync(source).isDirectory() ? databaseFileIn(source) : source;
    if (!existsSync(file)) throw new StartError(`There is no backup or site at ${source}.`);
    copySqliteSite(file, folder);
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot copy ${source} to ${tmpdir()} (${codeOrMessage(error)}).`);
  }
}

function fill(target: Storage, source: Database, migrations: SiteMigrations): Promise<void> {
  const { kind } = target;
  return target.database.transaction().execute(async (transaction) => {
    // A server that starts during the restore waits for this lock, so it never sees half a site.
    await target.lockSchema(transaction);
    if ((await tableNames(transaction, kind)).length > 0) throw new StartError(NOT_EMPTY[kind]);
    await migrateIn(transaction, kind, migrations);
    for (const table of await tablesToCopy(source)) {
      await emptyTable(transaction, table);
      for await (const rows of readSqlite(source, table)) await writeRows(transaction, table, rows);
    }
  });
}
