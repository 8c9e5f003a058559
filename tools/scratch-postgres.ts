import { execFile } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port.ts";
import { findPostgres } from "./system-programs.js";

export interface ScratchPostgres {
  /** Of the database `postgres`, as a superuser. */
  readonly url: string;
  /** Ends it as a crash would: it must recover from its log. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A PostgreSQL of its own for a test or a benchmark, on a free loopback port. */
export async function startPostgres(
  settings: Readonly<Record<string, string>> = {},
): Promise<ScratchPostgres> {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-postgres-"));
  // Like /tmp, since the server may run as another user. It keeps its own folder private.
  chmodSync(folder, 0o1777);
  const data = `--pgdata=${join(folder, "data")}`;
  const port = freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings };
  const options = Object.entries(all).map(([name, value]) => `--options=--${name}='${value}'`);
  const start = (): Promise<void> =>
    runProgram("pg_ctl", "start", data, `--log=${join(folder, "log")}`, ...options);
  const crash = (): Promise<void> => runProgram("pg_ctl", "stop", data, "--mode=immediate");

  const cluster = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"];
  await runProgram("initdb", data, "--no-sync", ...cluster);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    crash,
    start,
    remove: () => crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}

async function runProgram(name: string, ...flags: string[]): Promise<void> {
  const programs = findPostgres();
  if (!programs) throw new Error("This needs PostgreSQL's server: Debian's package postgresql.");
  // PostgreSQL refuses to run as root.
  const asUser = process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  const [program, ...words] = [...asUser, join(programs, name), ...flags];
  await promisify(execFile)(program as string, words, { cwd: tmpdir() });
}
