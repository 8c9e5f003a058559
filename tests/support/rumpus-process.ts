import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { withoutOwnAccounts } from "./own-accounts.ts";

export const FROM_SOURCE = [process.execPath, resolve("src/app/cli/main.ts")];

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
  let child;

  async function launch(port) {
    const flags = ["--host", "127.0.0.1", "--port", port, "--data", data];
    child = spawn(command[0], [...command.slice(1), ...flags], {
      ...options,
      env: { LOG_LEVEL: "warn", ...withoutOwnAccounts(options.env) },
      stdio: ["ignore", "pipe", stderr],
    });
    return new Promise((ready, failed) => {
      child.on("exit", (code) => failed(new Error(`rumpus exited with ${code}`)));
      child.stdout.on("data", (chunk) => {
        const [, found] = /ready at http:\/\/localhost:(\d+)/.exec(chunk) ?? [];
        if (found) ready(found);
      });
    });
  }

  async function kill(signal) {
    if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
    child.kill(signal);
    return (await once(child, "exit"))[0];
  }

  const port = await launch("0");
  return {
    url: `http://127.0.0.1:${port}`,
    data,
    get pid() {
      return child.pid;
    },
    kill,
    relaunch: () => launch(port),
    async stop() {
      await kill("SIGTERM");
      rmSync(data, { recursive: true, force: true });
    },
  };
}
