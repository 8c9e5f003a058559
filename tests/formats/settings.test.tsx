// The samples beside this file are frozen. A new setting, or a new format, gets a new sample.
import { expect, test } from "vitest";
import { loadRegistry } from "#web/backup/registry.ts";
import { findFormat, parseSetting, settingFormats } from "#web/saved/setting.ts";
import { BOXES } from "../../src/app/web/boxes.ts";
import backup from "./backup-1.json";
import browser from "./browser-1.json";
import { versionsUpTo } from "./samples.ts";

const files = [
  browser.localStorage,
  ...Object.values(import.meta.glob("./*.json", { eager: true, import: "default" })),
];
const samples = files
  .flatMap((file) => Object.entries(file))
  .filter(([key]) => key.startsWith("rumpus:"))
  .map(([key, value]) => [key.slice("rumpus:".length), value])
  .concat(Object.entries(backup.settings))
  .map(([name, value]) => [name, typeof value === "string" ? JSON.parse(value) : value]);

await loadRegistry(BOXES);

test.each(samples)("%s opens whole", (name, sample) => {
  const format = findFormat(name);
  const read = parseSetting(JSON.stringify(sample), format);
  // What an older one must become is for the test beside its upgrade to say.
  const isCurrent = sample.format === format.version;
  expect(read).toMatchObject(isCurrent ? { ok: true, value: sample.value } : { ok: true });
});

test("every version of every setting has a frozen sample: put its stored text in a new JSON file here", () => {
  const missing = [...settingFormats].flatMap(([setting, format]) => {
    const frozen = samples.filter(([name]) => findFormat(name) === format);
    return versionsUpTo(format)
      .filter((version) => !frozen.some(([, sample]) => sample.format === version))
      .map((version) => `${setting}, version ${version}`);
  });
  expect(missing).toEqual([]);
});
