import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import type { Database, Storage } from "./storage.ts";

/** SQL for both databases, or separate SQL for each. */
type Statement = string | Partial<Record<Storage["kind"], string>>;

/** The statements of one step. */
export type Migration = readonly Statement[];

/** How the tables of the server, or of one game, are made and upgraded. */
export interface Migrations {
  /** Makes the tables in the oldest format that can still be opened. Never edit a released one. */
  readonly baseline: Migration;
  /** The number of that format. A new game starts at 1. */
  readonly baselineVersion: number;
  /**
   * Each raises the format's number by one. Add steps to the end, never edit a released one, and
   * freeze a sample of the new format with `tools/freeze-database.ts`.
   */
  readonly steps: readonly Migration[];
}

/** The migrations of each schema owner, which is `server` or a game's ID. */
export type SiteMigrations = Readonly<Record<string, Migrations>>;

export const NO_TABLES: Migrations = { baseline: [], baselineVersion: 0, steps: [] };

const TOO_OLD =
  "The database is from a build before Rumpus 0.1.0, and has been left as it is. Serve it once with 0.1.0 (commit f8156be), which upgrades it.";
const TOO_NEW = "The database was written by a newer Rumpus. Upgrade to open it.";

const TABLE_NAMES = {
  sqlite: sql<{ name: string }>`SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
  postgres: sql<{ name: string }>`SELECT tablename AS name FROM pg_tables
    WHERE schemaname = current_schema()`,
};

export async function tableNames(database: Database, kind: Storage["kind"]): Promise<string[]> {
  return (await TABLE_NAMES[kind].execute(database)).rows.map(({ name }) => name);
}

export function latestVersion({ baselineVersion, steps }: Migrations): number {
  return baselineVersion + steps.length;
}

/** The sum of every owner's version, so that any migration raises it. */
export function totalVersion(migrations: SiteMigrations): number {
  return Object.values(migrations).reduce((sum, each) => sum + latestVersion(each), 0);
}

/** Whether another build has upgraded the database since this one opened it. */
export async function isSuperseded(
  database: Database,
  migrations: SiteMigrations,
): Promise<boolean> {
  const formats = await database.selectFrom("formats").select("version").execute();
  return formats.reduce((sum, { version }) => sum + version, 0) > totalVersion(migrations);
}

export async function formatState(
  { database, kind }: Storage,
  migrations: SiteMigrations,
): Promise<"empty" | "older" | "current"> {
  const stored = totalVersion(await appliedMigrations(database, kind, migrations));
  if (stored === 0) return "empty";
  return stored < totalVersion(migrations) ? "older" : "current";
}

/** Upgrades every owner's tables in one transaction. Several servers may safely start at once. */
export async function migrate(storage: Storage, migrations: SiteMigrations): Promise<void> {
  async function work(transaction: Database): Promise<void> {
    await storage.lockSchema(transaction);
    await migrateIn(transaction, storage.kind, migrations);
  }
  if ((await formatState(storage, migrations)) === "older") await storage.upgrade(work);
  else await storage.database.transaction().execute(work);
}

/** Applies the pending migrations. The caller's transaction must have locked the schema. */
export async function migrateIn(
  transaction: Database,
  kind: Storage["kind"],
  migrations: SiteMigrations,
): Promise<void> {
  const applied = await appliedMigrations(transaction, kind, migrations);
  await sql`CREATE TABLE IF NOT EXISTS formats (
    owner TEXT PRIMARY KEY,
    version INTEGER NOT NULL
  )`.execute(transaction);
  for (const [owner, wanted] of Object.entries(migrations)) {
    const { baseline, steps } = wanted;
    const due = applied[owner] ? steps.slice(applied[owner].steps.length) : [baseline, ...steps];
    for (const statement of due.flat()) {
      const text = typeof statement === "string" ? statement : statement[kind];
      if (text) await sql.raw(text).execute(transaction);
    }
    // This is written even when nothing changed, so that a read-only database fails at start-up and
    // not in the middle of a game.
    const version = latestVersion(wanted);
    await transaction
      .insertInto("formats")
      .values({ owner, version })
      .onConflict((conflict) => conflict.column("owner").doUpdateSet({ version }))
      .execute();
  }
}

/**
 * The migrations that a database has had, leaving out owners that have no tables in it yet.
 * Throws if its format is one that this build cannot open.
 */
export async function appliedMigrations(
  database: Database,
  kind: Storage["kind"],
  migrations: SiteMigrations,
): Promise<SiteMigrations> {
  const tables = await tableNames(database, kind);
  if (!tables.includes("formats")) {
    if (tables.includes("journal")) throw new StartError(TOO_OLD);
    return {};
  }
  const formats = database.selectFrom("formats").selectAll().where("version", ">", 0);
  const applied = (await formats.execute()).map(({ owner, version }) => {
    const known = migrations[owner] ?? NO_TABLES;
    if (version < known.baselineVersion) throw new StartError(TOO_OLD);
    if (version > latestVersion(known)) throw new StartError(TOO_NEW);
    return [owner, { ...known, steps: known.steps.slice(0, version - known.baselineVersion) }];
  });
  return Object.fromEntries(applied);
}
