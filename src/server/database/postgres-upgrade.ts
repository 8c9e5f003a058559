/**
 * An upgrade installs triggers that refuse writes from servers still running an older build. They
 * recognise those servers by `application_name`, so an administrator's tools are unaffected.
 */
import { sql } from "kysely";
import { type SiteMigrations, tableNames, totalVersion } from "./migrate.ts";
import type { Database } from "./storage.ts";

/** An advisory lock's key. The value is arbitrary, but every build must use the same one. */
const SCHEMA_LOCK = 8108;

const DEADLOCK = "40P01";
const MOST_TRIES = 5;

/** Matches the `application_name` of any build. Release 0.1.0 has no format number in it. */
const ANY_BUILD = "^rumpus( format [0-9]+)?$";

const REFUSE_OLDER_BUILD = `CREATE FUNCTION rumpus_refuse_older_build() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN RAISE 'A newer Rumpus has upgraded the database. Replace this server'; END $$`;

export function connectionName(migrations: SiteMigrations): string {
  return `rumpus format ${totalVersion(migrations)}`;
}

export async function lockSchema(transaction: Database): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
}

export async function runUpgrade(
  database: Database,
  migrations: SiteMigrations,
  work: (transaction: Database) => Promise<void>,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await database.transaction().execute(async (transaction) => {
        await lockSchema(transaction);
        // The lock waits for writes in progress, and later writes are checked by the new triggers.
        const tables = (await ownTables(transaction, migrations)).map((name) => sql.id(name));
        await sql`LOCK TABLE ${sql.join(tables)}`.execute(transaction);
        await sql`DROP FUNCTION IF EXISTS rumpus_refuse_older_build CASCADE`.execute(transaction);
        await work(transaction);
        await refuseOlderBuilds(transaction, migrations);
      });
    } catch (error) {
      // A running server may lock the same tables in another order, so a deadlock is retried.
      const isDeadlock = error instanceof Bun.SQL.PostgresError && error.errno === DEADLOCK;
      if (!isDeadlock || tries === MOST_TRIES) throw error;
    }
  }
}

async function refuseOlderBuilds(transaction: Database, migrations: SiteMigrations): Promise<void> {
  const writer = sql`current_setting('application_name')`;
  const current = sql.lit(connectionName(migrations));
  await sql.raw(REFUSE_OLDER_BUILD).execute(transaction);
  for (const table of await ownTables(transaction, migrations)) {
    await sql`CREATE TRIGGER refuse_older_build
      BEFORE INSERT OR UPDATE OR DELETE ON ${sql.id(table)} FOR EACH STATEMENT
      WHEN (${writer} <> ${current} AND ${writer} ~ ${sql.lit(ANY_BUILD)})
      EXECUTE FUNCTION rumpus_refuse_older_build()`.execute(transaction);
  }
}

/** The schema may hold another program's tables too. Ours are those that a migration made. */
async function ownTables(transaction: Database, migrations: SiteMigrations): Promise<string[]> {
  const statements = Object.values(migrations)
    .flatMap(({ baseline, steps }) => [baseline, ...steps].flat())
    .map((statement) => (typeof statement === "string" ? statement : statement.postgres));
  const made = statements.join("\n").matchAll(/(?:CREATE TABLE|RENAME TO)\s+(\w+)/gi);
  const names = new Set(["formats", ...Array.from(made, ([, name]) => name)]);
  return (await tableNames(transaction, "postgres")).filter((name) => names.has(name)).sort();
}
