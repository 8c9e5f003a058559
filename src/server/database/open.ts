import {
  type Migration,
  type Migrations,
  migrate,
  NO_TABLES,
  type SiteMigrations,
} from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import { postgresAt } from "./postgres.ts";
import { sqliteIn, startWriteAheadLog } from "./sqlite.ts";
import type { Backend, DatabaseConfig, Storage } from "./storage.ts";

/** A game, as the owner of some tables in the database. */
export interface SchemaOwner {
  readonly id: string;
  /**
   * The migrations of the game's own tables. The first creates them, and each later one raises
   * their version by one. Add to the end, and never edit a released one.
   */
  readonly migrations?: readonly Migration[];
  /** The number of the format that the first migration makes, if it is not 1. */
  readonly baselineVersion?: number;
}

/** Opens the database, making or upgrading the server's tables and the games' as needed. */
export async function openStorage(
  config: DatabaseConfig,
  games: readonly SchemaOwner[],
): Promise<Storage> {
  const migrations = migrationsOf(games);
  const backend = backendAt(config, migrations);
  let storage: Storage | undefined;
  try {
    await backend.createIfNew?.((created) => migrate(created, migrations));
    storage = backend.open();
    await migrate(storage, migrations);
    // This rewrites the file's header, so it comes last: a file that we refuse must stay unchanged.
    if (storage.kind === "sqlite") await startWriteAheadLog(storage);
    return storage;
  } catch (error) {
    await storage?.database.destroy();
    throw backend.explain(error);
  }
}

export function backendAt(
  { data, databaseUrl }: DatabaseConfig,
  migrations: SiteMigrations,
): Backend {
  return databaseUrl ? postgresAt(databaseUrl, migrations) : sqliteIn(data);
}

export function migrationsOf(games: readonly SchemaOwner[]): SiteMigrations {
  const ofGames = games.map((game) => [game.id, migrationsOfGame(game)]);
  return { server: MIGRATIONS, ...Object.fromEntries(ofGames) };
}

function migrationsOfGame({ migrations = [], baselineVersion = 1 }: SchemaOwner): Migrations {
  const [baseline, ...steps] = migrations;
  return baseline ? { baseline, baselineVersion, steps } : NO_TABLES;
}

/** Opens the database without migrating it, runs `work`, and closes it. */
export async function withStorage<Value>(
  backend: Backend,
  work: (storage: Storage) => Promise<Value>,
): Promise<Value> {
  const storage = backend.open();
  return work(storage).finally(() => storage.database.destroy());
}
