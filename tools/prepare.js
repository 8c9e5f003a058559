// Builds the pages when npm installs this checkout, packs it, or installs it from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// For a global install from git, npm prepares its clone in global mode too. That either links to a
// clone that it then deletes or, with --install-links, races the outer install for one folder.
const { npm_config_global, _PACOTE_NO_PREPARE_ } = process.env;
if (_PACOTE_NO_PREPARE_ && npm_config_global === "true") {
  console.error(
    'To install Rumpus globally from git, run: npm install -g "$(npm pack -s GIT_URL)"',
  );
  process.exit(1);
}

// With no packages yet, `npm ci` installs the root's and runs this script again, which then builds.
const command = existsSync("node_modules/vite")
  ? "run --silent build"
  : "ci --include=dev --workspaces=false";
execSync(`npm ${command} --global=false --prefix .`, { stdio: "inherit" });
