// Builds the pages when npm installs this checkout, packs it, or installs it from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// For a global install from git, npm prepares its clone in global mode too. So it installs no
// development packages there, and without --install-links it links to a clone that it then deletes.
const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
if (_PACOTE_NO_PREPARE_ && npm_config_global === "true" && npm_config_install_links !== "true") {
  console.error("To install Rumpus globally from git, add --install-links.");
  process.exit(1);
}

// The install runs this script again, which then builds.
const command = existsSync("node_modules/vite") ? "run --silent build" : "ci --include=dev";
execSync(`npm ${command} --global=false --prefix .`, { stdio: "inherit" });
