import type { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { RunningServer } from "#server/server.ts";

/** Queries have no deadline, so a silent database would hold the process for ever. */
export const STOPPING_TIME: Millis = 15_000;

/** Stops the server at the first SIGINT or SIGTERM, and gives the status to exit with. */
export async function stopOnSignal(
  signals: EventEmitter,
  server: Pick<RunningServer, "stop">,
  log: Logger,
): Promise<number> {
  // Ctrl-C arrives twice, from the terminal and from the launcher, and must stop the server once.
  const signal = await new Promise((heard) => signals.on("SIGINT", heard).on("SIGTERM", heard));
  log.info({ signal }, "Stopping");
  const overdue = new Promise((resolve) => setTimeout(resolve, STOPPING_TIME, "overdue"));
  if ((await Promise.race([server.stop(), overdue])) === "overdue") {
    log.error("Stopped without waiting any longer for the database");
    return 1;
  }
  log.info("Stopped");
  return 0;
}
