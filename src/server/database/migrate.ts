import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import type { Storage } from "./storage.ts";
import type { Database } from "./tables.ts";

/** A statement for both databases, or for each its own. */
type Statement = string | Partial<Record<Storage["kind"], string>>;

/** The statements of one step. Add steps to the end of a list, and never edit a released one. */
export type Migration = readonly Statement[];

/** The server and each game keep their own tables, whose format is how many steps they have had. */
export type Migrations = Readonly<Record<string, readonly Migration[]>>;

/** Brings every owner's tables up to date, all or none, however many servers start at once. */
export function migrate(storage: Storage, migrations: Migrations): Promise<void> {
  return storage.database.transaction().execute(async (transaction) => {
    await storage.lockSchema(transaction);
    await migrateIn(transaction, storage.kind, migrations);
  });
}

/** For a transaction that has locked the schema. */
export async function migrateIn(
  transaction: Database,
  kind: Storage["kind"],
  migrations: Migrations,
): Promise<void> {
  await sql`CREATE TABLE IF NOT EXISTS formats (
    owner TEXT PRIMARY KEY,
    version INTEGER NOT NULL
  )`.execute(transaction);
  const done = await stepsDone(transaction, migrations);
  for (const [owner, steps] of Object.entries(migrations)) {
    for (const statement of steps.slice(done[owner]?.length).flat()) {
      const text = typeof statement === "string" ? statement : statement[kind];
      if (text) await sql.raw(text).execute(transaction);
    }
    // Written on every start, so that a read-only database is found now and not in mid-game.
    await transaction
      .insertInto("formats")
      .values({ owner, version: steps.length })
      .onConflict((conflict) => conflict.column("owner").doUpdateSet({ version: steps.length }))
      .execute();
  }
}

/** Those of the migrations that a database has had. Throws if it has had others. */
export async function stepsDone(database: Database, migrations: Migrations): Promise<Migrations> {
  const formats = await database.selectFrom("formats").selectAll().execute();
  const done = formats.map(({ owner, version }) => {
    const steps = migrations[owner] ?? [];
    if (version <= steps.length) return [owner, steps.slice(0, version)];
    throw new StartError("The database was written by a newer Rumpus. Upgrade to open it.");
  });
  return Object.fromEntries(done);
}
