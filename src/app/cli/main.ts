import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { startServer } from "#server/server.ts";
import { StartError } from "#server/start-error.ts";
import { version } from "../../../package.json";
import { type Flags, LOOPBACK, makeCommand } from "./command.ts";
import { loadEnvFile } from "./env-file.ts";
import { openLog } from "./log.ts";
import { SERVED_GAMES } from "./served-games.ts";
import { runUntilStopped } from "./shutdown.ts";
import { addBackupCommands, addGameCommands } from "./subcommands.ts";
import { makeWelcome } from "./welcome.ts";

const SITE = join(import.meta.dirname, "../../../dist");

async function serve(flags: Flags): Promise<void> {
  if (!existsSync(join(SITE, "index.html"))) {
    throw new StartError("The pages have not been built. Run npm run build first.");
  }
  const { game, logLevel, metricsPort, metricsHost = LOOPBACK } = flags;
  const log = openLog(logLevel);
  const server = await startServer({
    ...flags,
    site: SITE,
    games: SERVED_GAMES,
    only: game,
    metrics: metricsPort === undefined ? undefined : { host: metricsHost, port: metricsPort },
    env: process.env,
    log,
  });
  void runUntilStopped(process, server, log).then(process.exit);
  const database = flags.databaseUrl ? "postgres" : "sqlite";
  const ports = { port: server.port, metricsPort: server.metricsPort };
  log.info({ version, host: flags.host, ...ports, database, game: game?.id }, "Started");
  const networks = Object.values(networkInterfaces()).flatMap((network) => network ?? []);
  console.log(makeWelcome({ ...flags, port: server.port }, networks));
}

try {
  await loadEnvFile(process.env);
  const rumpus = addBackupCommands(makeCommand(serve), SERVED_GAMES);
  await addGameCommands(rumpus, SERVED_GAMES).parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
