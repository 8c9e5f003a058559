import { StartError } from "../start-error.ts";
import { type Migration, migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import { postgresAt } from "./postgres.ts";
import { sqliteIn } from "./sqlite.ts";
import type { Storage, Whereabouts } from "./storage.ts";

interface Owner {
  readonly id: string;
  readonly migrations?: readonly Migration[];
}

/** Opens the database, making or upgrading the server's tables and the games' as needed. */
export async function openStorage(
  { data, databaseUrl }: Whereabouts,
  games: readonly Owner[],
): Promise<Storage> {
  const backend = databaseUrl ? postgresAt(databaseUrl) : sqliteIn(data);
  let storage: Storage | undefined;
  try {
    storage = backend.open();
    const ofGames = Object.fromEntries(games.map(({ id, migrations = [] }) => [id, migrations]));
    await migrate(storage, { server: MIGRATIONS, ...ofGames });
    return storage;
  } catch (error) {
    await storage?.database.destroy();
    throw error instanceof StartError ? error : backend.explain(error);
  }
}
