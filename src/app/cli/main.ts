import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { startServer } from "#server/server.ts";
import { StartError } from "#server/start-error.ts";
import { addBackupCommands } from "./backup-commands.ts";
import { type Flags, makeCommand } from "./command.ts";
import { addGameCommands } from "./game-commands.ts";
import { SERVED_GAMES } from "./served-games.ts";
import { makeWelcome } from "./welcome.ts";

const SITE = join(import.meta.dirname, "../../../dist");

async function serve(flags: Flags): Promise<void> {
  if (!existsSync(join(SITE, "index.html"))) {
    throw new StartError("The pages have not been built. Run npm run build first.");
  }
  const log = pino(pino.destination({ fd: process.stderr.fd, sync: true }));
  const { env } = process;
  const server = await startServer({ ...flags, site: SITE, games: SERVED_GAMES, env, log });
  // Ctrl-C arrives twice, from the terminal and from the launcher, and must stop the server once.
  const interrupted = new Promise((resolve) =>
    process.on("SIGINT", resolve).on("SIGTERM", resolve),
  );
  void interrupted.then(server.stop).then(() => process.exit(0));
  const networks = Object.values(networkInterfaces()).flatMap((network) => network ?? []);
  console.log(makeWelcome({ ...flags, port: server.port }, networks));
}

try {
  const rumpus = addBackupCommands(makeCommand(serve), SERVED_GAMES);
  await addGameCommands(rumpus, SERVED_GAMES).parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
