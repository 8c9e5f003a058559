import { expect, test } from "vitest";

// The types see to it that a translation has the same keys. They cannot see inside a sentence.
const FILES = import.meta.glob("../../**/{*.,}{en,es,fr}.ts", { eager: true });

/** Shorter ones, such as a name or "{{count}} points", may well be the same in two languages. */
const LONG_SENTENCE = 4;

const sentencesIn = (words, path = "") =>
  typeof words === "string"
    ? [[path, words]]
    : Object.entries(words).flatMap(([key, each]) => sentencesIn(each, `${path}.${key}`));

const gapsIn = (sentence) => [...new Set(sentence.match(/\{\{\w+/g))].sort();
const wordsIn = (sentence) => sentence.replace(/\{\{.*?\}\}/g, "").match(/\p{L}{2,}/gu) ?? [];

function faultsIn(english, translation) {
  const [ours, theirs] = [english, translation].map((words) => new Map(sentencesIn(words)));
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key) => {
    const [original, translated] = [ours.get(key), theirs.get(key)];
    if (original === undefined || translated === undefined) return `${key} is in only one`;
    if (`${gapsIn(original)}` !== `${gapsIn(translated)}`) return `${key} has other gaps`;
    const isCopy = original === translated && wordsIn(original).length >= LONG_SENTENCE;
    return isCopy ? `${key} is still in English` : [];
  });
}

const catalogueIn = (file) => Object.values(FILES[file])[0];
const translations = Object.keys(FILES).filter((file) => !file.endsWith("en.ts"));

test("a missing key, another gap for data and an untranslated sentence are all found", () => {
  const same = { copied: "It is your turn", short: "{{count}} points" };
  expect(
    faultsIn({ lost: "Hi", a: { b: "{{x}}" }, ...same }, { a: { b: "{{y}}" }, ...same }),
  ).toEqual([".lost is in only one", ".a.b has other gaps", ".copied is still in English"]);
  expect(translations).toContain("../../web/text/fr.ts");
});

test.each(translations)("%s says all that the English does", (file) => {
  const english = file.replace(/(es|fr)\.ts$/, "en.ts");
  expect(faultsIn(catalogueIn(english), catalogueIn(file))).toEqual([]);
});
