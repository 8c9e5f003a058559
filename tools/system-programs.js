// Finds and installs the programs that tests need and npm does not supply.
import { execSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** @type {(name: string) => string | undefined} */
export const findOnPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const mayUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

/** @type {(packages: string[]) => void} */
export const installWithApt = (packages) => {
  const install = `apt-get install -y -qq --no-install-recommends ${packages.join(" ")}`;
  execSync(`apt-get update -qq && ${install}`, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
};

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
