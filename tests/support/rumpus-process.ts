import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freePort } from "../../tools/free-port.ts";
import { withoutOwnAccounts } from "./own-accounts.ts";

export const FROM_SOURCE = [process.execPath, resolve("src/app/cli/main.ts")];
export const WITHOUT_PAGES = [process.execPath, resolve("tests/support/server-without-pages.ts")];

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "rumpus-test-"));
}

/** Starts the real command on a free loopback port, with a data folder of its own. */
export async function startRumpus({
  command = FROM_SOURCE,
  data = scratchFolder(),
  stderr = "inherit",
  ...options
} = {}) {
  const port = freePort();
  let child;

  async function launch() {
    const flags = ["--host", "127.0.0.1", "--port", `${port}`, "--data", data];
    child = spawn(command[0], [...command.slice(1), ...flags], {
      ...options,
      env: { LOG_LEVEL: "warn", ...withoutOwnAccounts(options.env) },
      stdio: ["ignore", "pipe", stderr],
    });
    return new Promise((ready, failed) => {
      child.on("exit", (code) => failed(new Error(`rumpus exited with ${code}`)));
      child.stdout.on("data", (chunk) => {
        if (chunk.includes(`ready at http://localhost:${port}`)) ready();
      });
    });
  }

  async function kill(signal) {
    if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
    child.kill(signal);
    return (await once(child, "exit"))[0];
  }

  await launch();
  return {
    url: `http://127.0.0.1:${port}`,
    data,
    get pid() {
      return child.pid;
    },
    kill,
    relaunch: launch,
    async stop() {
      await kill("SIGTERM");
      rmSync(data, { recursive: true, force: true });
    },
  };
}
