import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOnPath } from "./system-programs.js";

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN = "/usr/lib/postgresql";

/** The folder of PostgreSQL's server programs. @type {() => string | undefined} */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const candidates = newestFirst.map((version) => join(DEBIAN, version, "bin/initdb"));
  const initdb = candidates.find(existsSync) ?? findOnPath("initdb");
  return initdb && dirname(initdb);
}
