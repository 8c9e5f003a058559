// The samples beside this file are frozen. A new setting, or a new format, gets a new sample.
import { beforeAll, expect, test } from "vitest";
import { takeInventory } from "#web/backup/inventory.ts";
import { storedForms } from "#web/saved/setting.ts";
import { BOXES } from "../../src/app/web/boxes.ts";
import backup from "./backup-1.json";
import browser from "./browser-1.json";

const samples = [
  browser.localStorage,
  ...Object.values(import.meta.glob("./*.json", { eager: true, import: "default" })),
];
const stored = samples
  .flatMap((sample) => Object.entries(sample))
  .filter(([key]) => key.startsWith("rumpus:"))
  .map(([key, value]) => [
    key.slice("rumpus:".length),
    typeof value === "string" ? JSON.parse(value) : value,
  ]);

/** A group's form is known by the beginning of its members' names. */
const isFormOf = (name) => (form) => (form.endsWith(":") ? name.startsWith(form) : name === form);

beforeAll(() => takeInventory(BOXES));

test.each(stored)("format 1: %s opens whole", (name, sample) => {
  const form = [...storedForms.keys()].find(isFormOf(name));
  expect(storedForms.get(form)?.parse(sample)).toMatchObject(sample);
});

test("every setting has a frozen sample: put a new one's stored text in a new JSON file here", () => {
  const names = [...stored.map(([name]) => name), ...Object.keys(backup.settings)];
  const missing = [...storedForms.keys()].filter(
    (form) => !names.some((name) => isFormOf(name)(form)),
  );
  expect(missing).toEqual([]);
});
