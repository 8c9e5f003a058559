import { existsSync } from "node:fs";
import type { Command } from "commander";
import { openDatabase } from "#server/database/open.ts";
import { fileIn } from "#server/database/sqlite.ts";
import type { Database } from "#server/database/tables.ts";
import type { ServedGame } from "#server/served-game.ts";
import { StartError } from "#server/start-error.ts";
import type { Flags } from "./command.ts";

/** Adds `rumpus GAME …` for each game that has commands for the host. */
export function addGameCommands(rumpus: Command, games: readonly ServedGame[]): Command {
  let database: Database | undefined;

  async function open(): Promise<Database> {
    const { data } = rumpus.opts<Flags>();
    if (!existsSync(fileIn(data))) {
      throw new StartError(
        `There is no database in ${data}. Name the server's folder with --data.`,
      );
    }
    database ??= await openDatabase(data, games);
    return database;
  }

  for (const { id, commands } of games) {
    if (!commands) continue;
    const group = rumpus.command(id).description(`look after ${id} on this server`);
    for (const command of commands(open)) group.addCommand(command.copyInheritedSettings(group));
  }
  return rumpus.hook("postAction", () => database?.destroy());
}
