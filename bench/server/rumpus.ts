import { existsSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import type { BenchedServer } from "./load.ts";
import { type OpenTable, openNumberWarmer, type Updates } from "./rumpus-tables.ts";
import { inNewFolder, type ServerProcess, startServerProcess } from "./server-process.ts";

const ROOT = join(import.meta.dirname, "../..");
const COMMAND = ["--no-env-file", join(ROOT, "src/app/cli/main.ts"), "--port", "0"];
const QUIET = { LOG_LEVEL: "warn" };
/** Every player comes from one address, and plays far faster than a person. */
const RAISED_LIMITS = { ...QUIET, LIMIT_SCALE: "1000" };

/** The command does not start without its pages. */
export async function buildIfNeeded(): Promise<void> {
  if (!existsSync(join(ROOT, "dist/index.html"))) await $`npm run --silent build`;
}

export interface RumpusProcess extends ServerProcess {
  readonly data: string;
}

export async function startRumpus(
  open: OpenTable = openNumberWarmer,
  updates?: Updates,
): Promise<BenchedServer> {
  const server = await startOnSqlite();
  return { ...server, openTable: () => open([server.url], updates) };
}

/** The `rumpus` command, on a new SQLite file. */
export function startOnSqlite(...flags: string[]): Promise<RumpusProcess> {
  return inNewFolder((data) => startCommand("--data", data, ...flags));
}

/** The same, with the limits that a host gets. */
export function startWithDefaultLimits(): Promise<RumpusProcess> {
  return inNewFolder((data) =>
    startServerProcess(process.execPath, [...COMMAND, "--data", data], QUIET),
  );
}

export function startCommand(...flags: string[]): Promise<ServerProcess> {
  return startServerProcess(process.execPath, [...COMMAND, ...flags], RAISED_LIMITS);
}
