// Lets `npm start` and `npm test` work on a fresh clone. It runs on Node, before Bun is there.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm writes its own copy of the lock file as the last step of an install.
const upToDate = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");

if (!upToDate || !changedAt("node_modules/vite")) {
  console.log("Installing dependencies…");
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
