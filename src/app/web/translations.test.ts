import { expect, test } from "vitest";

// The types see to it that a translation has the same keys. They cannot see inside a sentence.
const FILES = import.meta.glob("../../**/{*.,}{en,es,fr}.ts", { eager: true });

const gapsIn = (words) =>
  typeof words === "string"
    ? [...new Set(words.match(/\{\{\w+/g))].sort()
    : Object.fromEntries(Object.entries(words).map(([key, each]) => [key, gapsIn(each)]));

const translations = Object.keys(FILES).filter((file) => !file.endsWith("en.ts"));

test("there are translations to check", () => {
  expect(translations).toContain("../../web/text/fr.ts");
});

test.each(translations)("%s leaves the same gaps for data as the English", (file) => {
  const { en } = FILES[file.replace(/(es|fr)\.ts$/, "en.ts")];
  expect(gapsIn(FILES[file].default)).toEqual(gapsIn(en));
});
