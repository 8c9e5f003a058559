// Installs what a command needs, so that it works on a fresh clone: node tools/install.js [NAME…]
// The root's packages, which build and serve the site, are always installed. Each NAME adds the
// packages of the workspace in tools/NAME. This runs on Node, because Bun is one of the packages.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";

/** npm puts a link here for each workspace that it has installed. */
const LINKS = "node_modules/@rumpus";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(command: string) => void} */
const npm = (command) => void execSync(`npm ${command}`, { stdio: "inherit" });

const installed = existsSync(LINKS) ? readdirSync(LINKS) : [];
const missing = process.argv.slice(2).filter((name) => !installed.includes(name));
// npm writes its own copy of the lock file as the last step of an install.
const isCurrent =
  changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json") &&
  existsSync("node_modules/vite");

if (!isCurrent || missing.length > 0) {
  console.log("Installing dependencies…");
  const workspaces = [...installed, ...missing].map((name) => `--workspace=tools/${name}`);
  const flags = [
    workspaces.join(" ") || "--workspaces=false",
    "--include-workspace-root --include=dev --no-audit --no-fund",
    // Our own `prepare` script would build the pages, which the commands that need them do anyway.
    "--ignore-scripts",
  ].join(" ");
  // `npm ci` empties node_modules first, which would break a server that is running from it.
  if (isCurrent) npm(`install --no-save ${flags}`);
  else {
    npm(`ci ${flags}`);
    npm("rebuild bun");
  }
}
