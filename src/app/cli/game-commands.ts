import type { Command } from "commander";
import { openStorage } from "#server/database/open.ts";
import type { Database } from "#server/database/tables.ts";
import type { ServedGame } from "#server/served-game.ts";
import { causeOf } from "#server/start-error.ts";
import { addSiteCommand, findSite } from "./site-flags.ts";

/** Adds `rumpus GAME …` for each game that has commands for the host. */
export function addGameCommands(rumpus: Command, games: readonly ServedGame[]): Command {
  let database: Database | undefined;

  async function open(): Promise<Database> {
    database ??= (await openStorage(findSite(rumpus), games)).database;
    return database;
  }

  for (const { id, commands } of games) {
    if (!commands) continue;
    const group = addSiteCommand(rumpus, id)
      .description(`look after ${id} on this server`)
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
