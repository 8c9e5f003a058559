import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { playSparky, takeTurn } from "#tests/support/number-warmer-pages.ts";
import { dealNumber8 } from "#tests/support/number8-pages.ts";
import { scratchFolder, startRumpus } from "#tests/support/rumpus-process.ts";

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
const sh = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: 300_000 });

beforeAll(() => {
  const files = sh(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  sh(repository, "git", "init");
  sh(repository, "git", "add", "--all");
  sh(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Copy",
  );
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function install(name, source, ...flags) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  sh(folder, "npm", "install", "--prefix", folder, ...flags, source);
  const bin = flags.includes("--global") ? "bin" : "node_modules/.bin";
  return startRumpus({ command: [join(folder, bin, "rumpus")], cwd: scratch, env });
}

function packed() {
  const found = () => readdirSync(scratch).find((file) => file.endsWith(".tgz"));
  if (!found()) sh(".", "npm", "pack", "--pack-destination", scratch);
  return join(scratch, found());
}

const gitUrl = `git+${pathToFileURL(repository)}`;

describe.each([
  ["the packed file", () => install("packed", packed(), "--global")],
  [
    "the packed file, with install scripts off",
    () => install("bare", packed(), "--ignore-scripts"),
  ],
  ["a git URL", () => install("git", gitUrl)],
  ["a git URL, globally", () => install("git-global", gitUrl, "--global", "--install-links")],
])("installed from %s", (_, start) => {
  const site = realSite(start);

  test("rumpus serves all three games", async () => {
    const page = await site.open("/number-warmer");
    await playSparky(page);
    await takeTurn([page]);
    await page.goto("/battlewords");
    await expect.poll(() => page.getByRole("gridcell").count()).toBe(144);
    await dealNumber8(page);
  });
});

test("npm start on a fresh clone installs, builds and serves", async () => {
  sh(scratch, "git", "clone", repository, "clone");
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
