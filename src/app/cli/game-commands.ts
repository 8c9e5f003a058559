import { existsSync } from "node:fs";
import type { Command } from "commander";
import { openStorage } from "#server/database/open.ts";
import { fileIn } from "#server/database/sqlite.ts";
import type { Database } from "#server/database/tables.ts";
import type { ServedGame } from "#server/served-game.ts";
import { causeOf, StartError } from "#server/start-error.ts";
import type { Flags } from "./command.ts";

/** Adds `rumpus GAME …` for each game that has commands for the host. */
export function addGameCommands(rumpus: Command, games: readonly ServedGame[]): Command {
  let database: Database | undefined;

  async function open(): Promise<Database> {
    const { data, databaseUrl } = rumpus.opts<Flags>();
    if (!databaseUrl && !existsSync(fileIn(data))) {
      throw new StartError(
        `There is no database in ${data}. Name the server's folder with --data.`,
      );
    }
    database ??= (await openStorage({ data, databaseUrl }, games)).database;
    return database;
  }

  // Otherwise `-d` or `-p` would be read out of an ID that begins with it.
  rumpus.enablePositionalOptions();
  for (const { id, commands } of games) {
    if (!commands) continue;
    const group = rumpus.command(id).description(`look after ${id} on this server`);
    group
      .enablePositionalOptions(false)
      .option("--data <folder>", "where games are kept")
      .on("option:data", (folder) => rumpus.parseOptions(["--data", folder]))
      .hook("preAction", () => void process.stdout.on("error", stopQuietly));
    for (const command of commands(open)) group.addCommand(command.copyInheritedSettings(group));
  }
  return rumpus.hook("postAction", () => database?.destroy());
}

/** A reader such as `head` has had all that it wants. */
function stopQuietly(error: Error): void {
  if (causeOf(error) !== "EPIPE") throw error;
  process.exit(0);
}
