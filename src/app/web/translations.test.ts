import { parse } from "@messageformat/parser";
import { expect, test } from "vitest";

const FILES = import.meta.glob(["../../**/text/*.json", "../../../docs/nim/text/*.json"], {
  import: "default",
  eager: true,
});

/** Shorter ones, such as a name or "{count} points", may well be the same in two languages. */
const LONG_SENTENCE = 4;

const sentencesIn = (words, path = "") =>
  typeof words === "string"
    ? [[path, words]]
    : Object.entries(words).flatMap(([key, each]) => sentencesIn(each, `${path}.${key}`));

const formsOf = (token) => token.cases?.map(({ tokens }) => tokens) ?? [];
const gaps = (tokens) =>
  tokens.flatMap((token) => [token.arg ?? [], ...formsOf(token).map(gaps)]).flat(2);
/** Of a sentence with several forms, the last. */
const prose = (tokens) =>
  tokens.map((token) => token.value ?? prose(formsOf(token).at(-1) ?? [])).join(" ");
const gapsIn = (sentence) => [...new Set(gaps(parse(sentence)))].sort();
const wordsIn = (sentence) => prose(parse(sentence)).match(/\p{L}{2,}/gu) ?? [];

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

const translations = Object.keys(FILES).filter((file) => !file.endsWith("en.json"));

test("a missing key, another gap for data and an untranslated sentence are all found", () => {
  const same = { copied: "It is your turn", short: "{count} points" };
  expect(faultsIn({ lost: "Hi", a: { b: "{x}" }, ...same }, { a: { b: "{y}" }, ...same })).toEqual([
    ".lost is in only one",
    ".a.b has other gaps",
    ".copied is still in English",
  ]);
  expect(translations).toContain("../../web/text/fr.json");
});

test.each(translations)("%s says all that the English does", (file) => {
  const english = file.replace(/\w+\.json$/, "en.json");
  expect(faultsIn(FILES[english], FILES[file])).toEqual([]);
});
