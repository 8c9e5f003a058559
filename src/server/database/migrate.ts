import { sql } from "kysely";
import { StartError } from "../start-error.ts";
import type { Storage } from "./storage.ts";

/** A statement for both databases, or for each its own. */
type Statement = string | Partial<Record<Storage["kind"], string>>;

/** The statements of one step. Add steps to the end of a list, and never edit a released one. */
export type Migration = readonly Statement[];

/** The server and each game keep their own tables, whose format is how many steps they have had. */
export type Migrations = Readonly<Record<string, readonly Migration[]>>;

/** Brings every owner's tables up to date, all or none, however many servers start at once. */
export async function migrate(storage: Storage, migrations: Migrations): Promise<void> {
  await storage.database.transaction().execute(async (transaction) => {
    await storage.lockSchema(transaction);
    await sql`CREATE TABLE IF NOT EXISTS formats (
      owner TEXT PRIMARY KEY,
      version INTEGER NOT NULL
    )`.execute(transaction);
    const formats = await transaction.selectFrom("formats").selectAll().execute();
    if (formats.some(({ owner, version }) => version > (migrations[owner]?.length ?? 0))) {
      throw new StartError("The database was written by a newer Rumpus. Upgrade to open it.");
    }
    for (const [owner, steps] of Object.entries(migrations)) {
      const done = formats.find((format) => format.owner === owner)?.version ?? 0;
      for (const statement of steps.slice(done).flat()) {
        const text = typeof statement === "string" ? statement : statement[storage.kind];
        if (text) await sql.raw(text).execute(transaction);
      }
      // Written on every start, so that a read-only database is found now and not in mid-game.
      await transaction
        .insertInto("formats")
        .values({ owner, version: steps.length })
        .onConflict((conflict) => conflict.column("owner").doUpdateSet({ version: steps.length }))
        .execute();
    }
  });
}
