import { execFileSync } from "node:child_process";

/** Browser tests meet the pages that players get, so they are built for production. */
export function setup() {
  execFileSync(process.execPath, ["--bun", "vite", "build", "--logLevel", "error"], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
}
