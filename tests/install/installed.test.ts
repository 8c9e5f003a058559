import { execFile, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { playSparky, takeTurn } from "#tests/support/number-warmer-pages.ts";
import { dealNumber8 } from "#tests/support/number8-pages.ts";
import { scratchFolder, startRumpus } from "#tests/support/rumpus-process.ts";
import { dial, post } from "#tests/support/wire.ts";

/** A user's environment: nothing of this test run's, and none of this checkout's programs. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_globalconfig)|NODE$|NODE_ENV$|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !/node_modules|bun-node/.test(folder))
    .join(":"),
};

const scratch = scratchFolder();
const repository = join(scratch, "repository");
const gitUrl = `git+${pathToFileURL(repository)}`;
const sh = async (cwd, program, ...words) =>
  (await promisify(execFile)(program, words, { cwd, env, timeout: 380_000 })).stdout;

async function copyRepository() {
  const files = await sh(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  await sh(repository, "git", "init");
  await sh(repository, "git", "add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await sh(repository, "git", ...author, "commit", "--quiet", "-m", "Copy");
}

async function pack() {
  await sh(".", "npm", "pack", "--pack-destination", scratch);
  return join(
    scratch,
    readdirSync(scratch).find((file) => file.endsWith(".tgz")),
  );
}

/** Gives the installed command. */
async function install(name, source, ...flags) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await sh(folder, "npm", "install", "--prefix", folder, ...flags, await source);
  return join(folder, flags.includes("--global") ? "bin" : "node_modules/.bin", "rumpus");
}

// An install spends much of its time waiting, so they all run at once.
const commands = {};
beforeAll(async () => {
  await copyRepository();
  const packed = pack();
  commands.packed = install("packed", packed, "--global");
  commands.bare = install("bare", packed, "--ignore-scripts");
  commands.git = install("git", gitUrl);
  commands.gitGlobal = install("git-global", gitUrl, "--global", "--install-links");
  await Promise.allSettled(Object.values(commands));
}, 400_000);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each([
  ["the packed file", "packed"],
  ["the packed file, with install scripts off", "bare"],
  ["a git URL", "git"],
  ["a git URL, globally", "gitGlobal"],
])("installed from %s", (_, way) => {
  const start = async () => startRumpus({ command: [await commands[way]], cwd: scratch, env });
  const site = realSite(start);

  test("rumpus serves all three games", async () => {
    const page = await site.open("/number-warmer");
    await playSparky(page);
    await takeTurn([page]);
    await page.goto("/battlewords");
    await expect.poll(() => page.getByRole("gridcell").count()).toBe(144);
    await dealNumber8(page);
  });

  test("the server's worker plays a bot", async () => {
    const ann = await dial(
      site.server,
      await post(site.server, "host", { name: "Ann" }, "number8"),
    );
    await ann.ask("seat-bot", { seat: 1, name: "Moe", bot: "easy:moe" });
    await ann.ask("start");
    await ann.ask("stand-in", { seat: 0 });
    await vi.waitFor(() => expect(ann.sees.table.sequence).toBeGreaterThan(0), 30_000);
    ann.socket.close();
  });
});

test("npm start on a fresh clone installs, builds and serves", async () => {
  await sh(scratch, "git", "clone", repository, "clone");
  const child = spawn("npm", ["start"], {
    cwd: join(scratch, "clone"),
    env: { ...env, PORT: "0", HOST: "127.0.0.1", RUMPUS_DATA: join(scratch, "data") },
    detached: true,
  });
  onTestFinished(() => process.kill(-child.pid, "SIGINT"));
  const url = await new Promise((ready, failed) => {
    child.on("exit", (code) => failed(new Error(`npm start exited with ${code}`)));
    child.stdout.on("data", (chunk) => {
      const [, found] = /ready at (\S+)/.exec(chunk) ?? [];
      if (found) ready(found);
    });
  });
  expect(await (await fetch(`${url}/battlewords`)).text()).toContain("/assets/");
});
