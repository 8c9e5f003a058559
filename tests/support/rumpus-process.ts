import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const FROM_SOURCE = [process.execPath, resolve("src/app/cli/main.ts")];

const ACCOUNTS = ["HF_REPO_ID", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"];

/**
 * No test may reach a dataset or a model through the developer's own shell. Only what the test
 * itself has set is kept, and the rest is blank, so that a `.env` file cannot fill it in either.
 */
export function withoutOwnAccounts(env = process.env) {
  const own = ACCOUNTS.filter((name) => !env[name] || env[name] === process.env[name]);
  return { ...env, ...Object.fromEntries(own.map((name) => [name, ""])) };
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "rumpus-test-"));
}

/** Starts the real command on a free loopback port, with a data folder of its own. */
export async function startRumpus({
  command = FROM_SOURCE,
  data = scratchFolder(),
  ...options
} = {}) {
  let child;

  async function launch(port) {
    const flags = ["--host", "127.0.0.1", "--port", port, "--data", data];
    child = spawn(command[0], [...command.slice(1), ...flags], {
      ...options,
      env: withoutOwnAccounts(options.env),
      stdio: ["ignore", "pipe", "inherit"],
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
    kill,
    relaunch: () => launch(port),
    async stop() {
      await kill("SIGTERM");
      rmSync(data, { recursive: true, force: true });
    },
  };
}
