import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import type { BenchedServer } from "./load.ts";
import { type OpenTable, openNumberWarmer } from "./rumpus-tables.ts";
import { type ServerProcess, startServerProcess } from "./server-process.ts";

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

export async function startRumpus(open: OpenTable = openNumberWarmer): Promise<BenchedServer> {
  const server = await startOnSqlite();
  return { ...server, openTable: () => open([server.url]) };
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

async function inNewFolder(
  start: (data: string) => Promise<ServerProcess>,
): Promise<RumpusProcess> {
  await using cleanUp = new AsyncDisposableStack();
  // The system's temporary folder is avoided, because it may be in memory, where a sync costs
  // nothing.
  const data = mkdtempSync(join(ROOT, "node_modules/.rumpus-bench-"));
  cleanUp.defer(() => rmSync(data, { recursive: true }));
  const server = cleanUp.use(await start(data));
  const running = cleanUp.move();
  return {
    ...server,
    data,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

export function startCommand(...flags: string[]): Promise<ServerProcess> {
  return startServerProcess(process.execPath, [...COMMAND, ...flags], RAISED_LIMITS);
}
