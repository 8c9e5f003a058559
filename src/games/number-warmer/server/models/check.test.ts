import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { KEYS, standInModels } from "#tests/support/number-warmer/model-stand-in.ts";
import { manualClock } from "#tests/support/number-warmer/model-turns.ts";
import { NO_ACCOUNTS, withoutOwnAccounts } from "#tests/support/own-accounts.ts";
import { FROM_SOURCE } from "#tests/support/rumpus-process.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { checkModels } from "./check.ts";

async function check(changes) {
  const service = standInModels();
  const lines = [];
  const env = { ...service.env, ...changes(service.env) };
  const works = await checkModels(env, manualClock(), (line) => lines.push(line));
  return { works, printed: lines.join("\n"), calls: service.calls };
}

test("each opponent's settings are shown, and it plays one turn", async () => {
  const { works, printed, calls } = await check(() => ({ MODEL_CALLS_PER_DAY: "77" }));
  expect(works).toBe(true);
  expect(calls.map(({ opponent }) => opponent)).toEqual(["chatty", "claude"]);
  expect(printed).toMatch(/PER_DAY=77.*gpt-5.6-luna.*guessed 50.*claude-haiku-5-5.*guessed 50/s);
  expect(printed).not.toContain("sk-");
});

test("one opponent is enough, and none is not", async () => {
  const one = await check(() => ({ OPENAI_API_KEY: "" }));
  expect(one).toMatchObject({
    works: true,
    printed: expect.stringContaining("Off: OPENAI_API_KEY"),
  });
  const none = await check(() => ({ OPENAI_API_KEY: "", ANTHROPIC_API_KEY: "" }));
  expect(none).toMatchObject({ works: false, calls: [] });
});

test.each([
  ["a wrong key", () => ({ OPENAI_API_KEY: "sk-wrong-9876" }), "Check OPENAI_API_KEY"],
  ["a wrong model", () => ({ ANTHROPIC_MODEL: "claude-0" }), "Check ANTHROPIC_MODEL"],
  ["a key for a model", () => ({ OPENAI_MODEL: KEYS.chatty }), "OPENAI_MODEL=[hidden"],
  ["the other key for a model", () => ({ OPENAI_MODEL: KEYS.claude }), "OPENAI_MODEL=[hidden"],
  ["no /v1", (env) => ({ OPENAI_BASE_URL: env.ANTHROPIC_BASE_URL }), "OPENAI_BASE_URL."],
])("%s fails, in words that say what to change", async (_, changes, advice) => {
  const { works, printed } = await check(changes);
  expect(works).toBe(false);
  expect(printed).toContain(advice);
  expect(printed).toContain("Works");
  expect(printed).not.toMatch(/sk-|9876/);
});

test("the command needs no database, and exits with 1 on a failure", async () => {
  const cwd = testFolder();
  const env = { ...standInModels().env, ANTHROPIC_API_KEY: "wrong", RUMPUS_DATA: cwd };
  const [bun, main] = FROM_SOURCE;
  const run = promisify(execFile)(bun, [main, "number-warmer", "check"], { cwd, env });
  const stdout = expect.stringMatching(/Works.*Failed: The service refused the key/s);
  await expect(run).rejects.toMatchObject({ code: 1, stdout, stderr: "" });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a test's server gets the test's keys, and never the developer's", () => {
  expect(process.env).toMatchObject(NO_ACCOUNTS);
  vi.stubEnv("OPENAI_API_KEY", "the developer's");
  vi.stubEnv("ANTHROPIC_BASE_URL", "the developer's");
  onTestFinished(vi.unstubAllEnvs);
  expect(withoutOwnAccounts()).toMatchObject(NO_ACCOUNTS);
  const env = withoutOwnAccounts({ ...process.env, ANTHROPIC_API_KEY: KEYS.claude });
  expect(env).toMatchObject({ ...NO_ACCOUNTS, ANTHROPIC_API_KEY: KEYS.claude });
});
