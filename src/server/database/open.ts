import { Kysely } from "kysely";
import { StartError } from "../start-error.ts";
import { type Migration, migrate } from "./migrate.ts";
import { explainSqliteError, openSqlite } from "./sqlite.ts";
import { type Database, MIGRATIONS } from "./tables.ts";

interface Owner {
  readonly id: string;
  readonly migrations?: readonly Migration[];
}

/** Opens the database, making or upgrading the server's tables and the games' as needed. */
export async function openDatabase(folder: string, games: readonly Owner[]): Promise<Database> {
  let database: Database | undefined;
  try {
    database = new Kysely({ dialect: openSqlite(folder) });
    const ofGames = Object.fromEntries(games.map(({ id, migrations = [] }) => [id, migrations]));
    await migrate(database, { server: MIGRATIONS, ...ofGames });
    return database;
  } catch (error) {
    await database?.destroy();
    throw error instanceof StartError ? error : explainSqliteError(error, folder);
  }
}
