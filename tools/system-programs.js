import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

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
