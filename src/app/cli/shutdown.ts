import type { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { RunningServer } from "#server/server.ts";

/** Without a limit, a database that does not respond could keep the process alive for ever. */
export const SHUTDOWN_TIMEOUT: Millis = 15_000;

/** Stops the server on SIGINT, SIGTERM or a newer build's upgrade. Returns the exit status. */
export async function runUntilStopped(
  signals: EventEmitter,
  server: Pick<RunningServer, "stop" | "superseded">,
  log: Logger,
): Promise<number> {
  // Ctrl-C arrives twice, from the terminal and from the launcher. The listeners stay on, so that
  // the second does not kill the process.
  const signalled = new Promise((resolve) => signals.on("SIGINT", resolve).on("SIGTERM", resolve));
  const signal = await Promise.race([signalled, server.superseded]);
  if (signal) log.info({ signal }, "Stopping");
  else log.fatal("Stopping, as a newer Rumpus has upgraded the database. Upgrade this server too.");
  const overdue = new Promise((resolve) => setTimeout(resolve, SHUTDOWN_TIMEOUT, "overdue"));
  if ((await Promise.race([server.stop(), overdue])) === "overdue") {
    log.error("Stopped without waiting any longer for the database");
    return 1;
  }
  log.info("Stopped");
  return signal ? 0 : 1;
}
