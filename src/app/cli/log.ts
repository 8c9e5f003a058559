import { type LevelWithSilent, type Logger, pino } from "pino";
import { describeError } from "#server/monitoring/error-log.ts";

/**
 * Logs JSON lines to standard error. In a terminal the default is `warn`, since the welcome message
 * covers what `info` would say.
 */
export function openLog(level: LevelWithSilent = process.stderr.isTTY ? "warn" : "info"): Logger {
  // A line that cannot be written, as on a full disk, is dropped. Pino's own stream would throw.
  process.stderr.on("error", () => {});
  const log = pino({ level }, process.stderr);
  // Libraries warn on the console, as Bun does when LISTEN is lost, and every line must be JSON.
  console.warn = (text: unknown): void => log.warn(`${text}`);
  // Bun's default handler prints every field of the error, and a database error's fields can hold
  // players' data.
  const crash = (error: unknown): never => {
    log.fatal({ error: describeError(error) }, "Crashed");
    process.exit(1);
  };
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
  return log;
}
