import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES, MODES, SPACERS } from "../rules/variant.ts";
import { LIST_NAMES } from "../words/lists.ts";
import { PLAIN_RULES } from "./rules-choice.ts";
import { chanceSeed, chosenSeed } from "./seed.ts";
import { makeSeedQuery, parseSeedQuery } from "./seed-query.ts";

test.each([
  ["  Room   12 ", "room 12"],
  ["STRASSE", "Straße"],
  ["cafe\u0301", "CAFÉ"],
  ["Ann’s", "ann's"],
  ["ＡＢＣ", "abc"],
])("%j is the same seed as %j", (one, other) => {
  expect(chosenSeed(one)).toEqual(chosenSeed(other));
});

test("a board's own seed can be typed back in", () => {
  const seed = chanceSeed();
  expect(chosenSeed(seed.text.toUpperCase())).toEqual({ ...seed, chosen: true });
});

test("a link carries any text and every option", () => {
  const variants = fc.record(
    {
      list: fc.constantFrom(...LIST_NAMES),
      mode: fc.constantFrom(...MODES),
      spacer: fc.constantFrom(...SPACERS),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      crossword: fc.boolean(),
      practice: fc.boolean(),
      seed: fc
        .oneof(fc.string(), fc.string({ unit: "grapheme" }))
        .map((text) => chosenSeed(`a${text}`)),
    },
    { noNullPrototype: true },
  );
  const comesBack = fc.property(variants, (variant) => {
    expect(parseSeedQuery(makeSeedQuery(variant))).toEqual({ ok: true, value: variant });
  });
  fc.assert(comesBack, { seed: 1, numRuns: 300 });
});

test("a bare seed is the plain game, whatever else a mailer has added", () => {
  const { value } = parseSeedQuery("?utm_source=mail&seed=ABC");
  expect(value).toEqual({ ...PLAIN_RULES, seed: { text: "abc", version: 1, chosen: true } });
});

test("no seed, no link", () => {
  expect(parseSeedQuery("?list=french")).toBeUndefined();
  expect(makeSeedQuery(PLAIN_RULES)).toBeUndefined();
});

test.each([
  ["?seed=+", { code: "no-seed" }],
  [`?seed=${"a".repeat(201)}`, { code: "long-seed", data: { most: 200 } }],
  ["?seed=a&list=klingon&v=2", { code: "newer-link" }],
  ...["v=0", "v=one", "list=own", "list=fren", "spacer=3", "crossword=1", "difficulty="].map(
    (option) => [`?seed=a&${option}`, { code: "bad-option", data: { option } }],
  ),
])("%s is refused with its cause", (query, refusal) => {
  expect(parseSeedQuery(query)).toEqual({ ok: false, refusal });
});
