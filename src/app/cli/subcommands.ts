import { existsSync } from "node:fs";
import type { Command } from "commander";
import { backUp } from "#server/backup/back-up.ts";
import { restore } from "#server/backup/restore.ts";
import { databaseFileIn } from "#server/database/data-folder.ts";
import { formatState } from "#server/database/migrate.ts";
import {
  backendAt,
  migrationsOf,
  openStorage,
  type SchemaOwner,
  withStorage,
} from "#server/database/open.ts";
import { NO_SITE } from "#server/database/postgres.ts";
import type { Database, DatabaseConfig } from "#server/database/storage.ts";
import { isAnyServerUp } from "#server/rooms/cluster.ts";
import type { ServedGame } from "#server/served-game.ts";
import { codeOrMessage, StartError } from "#server/start-error.ts";
import { expandHome, type Flags } from "./command.ts";

/** Adds `rumpus backup` and `rumpus restore`. */
export function addBackupCommands(rumpus: Command, games: readonly SchemaOwner[]): Command {
  addSiteCommand(rumpus, "backup")
    .description("write the whole site to a new file, even while it is serving")
    .argument("<file>", "the SQLite file to make", parsePath)
    .action(async (file: string) => {
      const site = findSite(rumpus);
      await backUp(site, games, file);
      console.log(`Backed up ${describeDatabase(site)} to ${file}.`);
    });
  addSiteCommand(rumpus, "restore")
    .description("fill an empty database from a backup, or move a SQLite site into PostgreSQL")
    .argument("<source>", "a backup, or a stopped site's data folder", parsePath)
    .action(async (source: string) => {
      const site = rumpus.opts<Flags>();
      await restore(source, games, site);
      console.log(`Copied ${source} into ${describeDatabase(site)}.`);
    });
  return rumpus;
}

/** Commander's own error is avoided, because it would print a URL with its password. */
function parsePath(text: string): string {
  if (!/^\s*$|postgres(ql)?:\/\//i.test(text)) return expandHome(text);
  throw new StartError(
    "Name a file here. A database's URL goes in DATABASE_URL or --database-url.",
  );
}

function describeDatabase({ data, databaseUrl }: DatabaseConfig): string {
  return databaseUrl ? "the PostgreSQL database" : data;
}

/** Adds `rumpus GAME …` for each game that has subcommands. */
export function addGameCommands(rumpus: Command, games: readonly ServedGame[]): Command {
  let database: Database | undefined;

  async function open(): Promise<Database> {
    database ??= await openForCommand(findSite(rumpus), games);
    return database;
  }

  for (const { id, commands } of games) {
    if (!commands) continue;
    const group = addSiteCommand(rumpus, id)
      .description(`look after ${id} on this server`)
      .hook("preAction", () => void process.stdout.on("error", exitOnClosedPipe));
    for (const command of commands(open)) group.addCommand(command.copyInheritedSettings(group));
  }
  return rumpus.hook("postAction", () => database?.destroy());
}

/**
 * Opens the database for a subcommand, which must neither create a site nor upgrade one that older
 * servers are still using.
 */
async function openForCommand(
  site: DatabaseConfig,
  games: readonly ServedGame[],
): Promise<Database> {
  // SQLite needs no check here: `findSite` has found its file, and its upgrade fails if a server
  // has that open.
  if (site.databaseUrl) {
    const migrations = migrationsOf(games);
    const backend = backendAt(site, migrations);
    await withStorage(backend, async (storage) => {
      const state = await formatState(storage, migrations);
      if (state === "empty") throw new StartError(NO_SITE);
      if (state === "older" && (await isAnyServerUp(storage.database))) {
        throw new StartError(
          "An older Rumpus is serving this database. Upgrade the servers first.",
        );
      }
    }).catch((error: unknown) => {
      throw backend.explain(error);
    });
  }
  return (await openStorage(site, games)).database;
}

/** A closed pipe only means that a reader such as `head` has read all that it wants. */
function exitOnClosedPipe(error: Error): void {
  if (codeOrMessage(error) !== "EPIPE") throw error;
  process.exit(0);
}

/** Adds a command that takes `--data` and `--database-url` after its name as well as before. */
function addSiteCommand(rumpus: Command, usage: string): Command {
  // Without positional options, a game ID that begins with `-d` or `-p` would be parsed as a flag.
  return rumpus
    .enablePositionalOptions()
    .command(usage)
    .enablePositionalOptions(false)
    .option("--data <folder>", "where games are kept")
    .option("--database-url <url>", "the PostgreSQL database, in place of a folder")
    .on("option:data", (folder) => rumpus.parseOptions(["--data", folder]))
    .on("option:database-url", (url) => rumpus.parseOptions(["--database-url", url]));
}

/** Finds the existing database, for a command that must not create an empty one. */
function findSite(rumpus: Command): DatabaseConfig {
  const { data, databaseUrl } = rumpus.opts<Flags>();
  if (databaseUrl || existsSync(databaseFileIn(data))) return { data, databaseUrl };
  throw new StartError(`There is no database in ${data}. Name the server's folder with --data.`);
}
