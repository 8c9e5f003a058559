import { type LevelWithSilent, type Logger, pino } from "pino";
import { describeError } from "#server/error-log.ts";

/** JSON lines on standard error. In a terminal the welcome already says what `info` would. */
export function openLog(level: LevelWithSilent = process.stderr.isTTY ? "warn" : "info"): Logger {
  const log = pino({ level }, pino.destination({ fd: process.stderr.fd, sync: true }));
  // Left to itself, Bun prints every field of the error, and a database's hold a query's values.
  const crash = (error: unknown): never => {
    log.fatal({ error: describeError(error) }, "Crashed");
    process.exit(1);
  };
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
  return log;
}
