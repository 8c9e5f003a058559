import { Database as File, SQLiteError } from "bun:sqlite";
import { type Kysely, sql } from "kysely";
import { withoutServers } from "#engine/room/seating/presence.ts";
import { databaseFileIn, holdsSite, isCorruption, isTruncated } from "../database/data-folder.ts";
import {
  appliedMigrations,
  migrateIn,
  type SiteMigrations,
  tableNames,
} from "../database/migrate.ts";
import { withStorage } from "../database/open.ts";
import { NO_SITE, postgresAt } from "../database/postgres.ts";
import { createSqlite } from "../database/sqlite.ts";
import type { Database } from "../database/storage.ts";
import { StartError } from "../start-error.ts";

/** Writes a consistent copy of a SQLite site into `folder`, without changing the source. */
export function copySqliteSite(source: string, folder: string): void {
  const unusable = new StartError(`${source} is damaged, or is not a Rumpus database.`);
  if (isTruncated(source)) throw unusable;
  try {
    using file = new File(source, { readonly: true });
    file.run("PRAGMA busy_timeout = 2000");
    if (!holdsSite(file)) throw unusable;
    file.run("VACUUM INTO ?", [databaseFileIn(folder)]);
  } catch (error) {
    throw isCorruption(error) ? unusable : error;
  }
}

/**
 * Writes a consistent copy of a PostgreSQL site into `folder`. The copy is not upgraded, so the
 * release that wrote the database can also open the copy.
 */
export async function copyPostgresSite(
  url: string,
  folder: string,
  migrations: SiteMigrations,
): Promise<void> {
  const postgres = postgresAt(url, migrations);
  await createSqlite(folder, async ({ database: copy }) => {
    // There is no need to sync each write, because the finished backup is synced once.
    await sql`PRAGMA synchronous = OFF`.execute(copy);
    await withStorage(postgres, ({ database }) =>
      database
        .transaction()
        .setIsolationLevel("repeatable read")
        .setAccessMode("read only")
        .execute((transaction) => copyTables(transaction, copy, migrations)),
    ).catch((error) => {
      throw error instanceof SQLiteError ? error : postgres.explain(error);
    });
  });
}

async function copyTables(
  transaction: Database,
  copy: Database,
  migrations: SiteMigrations,
): Promise<void> {
  // A read-only transaction blocks no move, so it may stay open for as long as a slow disk needs.
  await sql`SET LOCAL idle_in_transaction_session_timeout = 0`.execute(transaction);
  if (!(await tableNames(transaction, "postgres")).includes("formats")) {
    throw new StartError(NO_SITE);
  }
  await migrateIn(copy, "sqlite", await appliedMigrations(transaction, "postgres", migrations));
  for (const table of await tablesToCopy(copy)) {
    await emptyTable(copy, table);
    for await (const rows of readPostgres(transaction, table)) {
      await writeRows(copy, table, table.name === "rooms" ? rows.map(withoutServerIds) : rows);
    }
  }
}

/**
 * A restored database numbers its servers from 1 again, so an old ID could be mistaken for a server
 * that is up.
 */
function withoutServerIds(row: Row): Row {
  return { ...row, record: JSON.stringify(withoutServers(JSON.parse(row.record as string))) };
}

type Row = Record<string, unknown>;

interface TableColumns {
  readonly name: string;
  /** Generated columns are left out, because they cannot be inserted. */
  readonly columns: readonly string[];
}

/** In rows. SQLite takes 32,766 values in a statement, so this allows for 65 columns. */
const BATCH_SIZE = 500;

/**
 * The tables are listed from the SQLite side, because those that only PostgreSQL has describe
 * running servers and are not worth copying.
 */
export async function tablesToCopy(sqlite: Database): Promise<TableColumns[]> {
  const tables: TableColumns[] = [];
  for (const name of await tableNames(sqlite, "sqlite")) {
    // The migrations have already filled this table.
    if (name === "formats") continue;
    const info = await sql<{ name: string }>`SELECT name FROM pragma_table_info(${name})`.execute(
      sqlite,
    );
    tables.push({ name, columns: info.rows.map((column) => column.name) });
  }
  return tables;
}

export async function* readSqlite(database: Database, table: TableColumns): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  for await (const row of untyped(database).selectFrom(table.name).select(table.columns).stream()) {
    if (rows.push(row) < BATCH_SIZE) continue;
    yield rows;
    rows = [];
  }
  if (rows.length > 0) yield rows;
}

async function* readPostgres(transaction: Database, table: TableColumns): AsyncGenerator<Row[]> {
  const cursor = sql.id(table.name);
  const all = untyped(transaction).selectFrom(table.name).select(table.columns);
  await sql`DECLARE ${cursor} NO SCROLL CURSOR FOR ${all}`.execute(transaction);
  for (;;) {
    const { rows } = await sql<Row>`FETCH ${sql.lit(BATCH_SIZE)} FROM ${cursor}`.execute(
      transaction,
    );
    if (rows.length === 0) return;
    yield rows;
  }
}

/** Deletes any rows that a migration inserted, so that the copied rows can replace them. */
export async function emptyTable(database: Database, table: TableColumns): Promise<void> {
  await untyped(database).deleteFrom(table.name).execute();
}

export async function writeRows(
  database: Database,
  table: TableColumns,
  rows: Row[],
): Promise<void> {
  await untyped(database).insertInto(table.name).values(rows).execute();
}

function untyped(database: Database): Kysely<Record<string, Row>> {
  return database as unknown as Kysely<Record<string, Row>>;
}
