import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { loadRegistry } from "#web/backup/registry.ts";
import { settingFormats } from "#web/saved/setting.ts";
import { BOXES } from "./boxes.ts";

const SOURCES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => resolve("src", file));

const filesWith = (pattern) => SOURCES.filter((file) => pattern.test(readFileSync(file, "utf8")));

test("a backup knows every setting: import a new one's module in its game's saved-data.ts", async () => {
  await loadRegistry(BOXES);
  const known = new Set(settingFormats.keys());
  // Also catches whatever wraps `defineSetting`, so long as it is named in the same way.
  const definers = filesWith(/\bdefine[A-Z]\w*(<.*>)?\(/);
  expect(definers).toContain(resolve("src/web/saved/seats.ts"));

  for (const file of definers) await import(/* @vite-ignore */ file);
  expect([...settingFormats.keys()].filter((name) => !known.has(name))).toEqual([]);
});

test("nothing is stored behind the backup's back", () => {
  const users = filesWith(/\b(localStorage|sessionStorage|indexedDB|Cookies)\.\w|document\.cookie/);
  expect(users.filter((file) => !/web.(saved|backup)/.test(file))).toEqual([]);
});
