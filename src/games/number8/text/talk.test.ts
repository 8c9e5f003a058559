import { describe, expect, test } from "vitest";
import { OCCASIONS } from "../bots/talk.ts";
import { CAST } from "../theme/art.ts";
import { talk as english } from "./en.json";
import { talk as spanish } from "./es.json";
import { talk as french } from "./fr.json";

const [en, es, fr] = [english.line, spanish.line, french.line];

const occasionsIn = (script: typeof en) =>
  Object.values(script).flatMap((occasions) => Object.entries(occasions));
const counts = (script: typeof en) =>
  occasionsIn(script).map(([code, each]) => [code, each.length]);

test("every character has lines for every occasion", () => {
  expect(Object.keys(en).sort()).toEqual(CAST.toSorted());
  for (const lines of Object.values(en)) {
    expect(Object.keys(lines).sort()).toEqual(OCCASIONS.toSorted());
  }
});

test("every language has as many lines for each occasion", () => {
  expect(counts(es)).toEqual(counts(en));
  expect(counts(fr)).toEqual(counts(en));
});

describe.each(Object.entries({ en, es, fr }))("in %s", (_, script) => {
  const spoken = occasionsIn(script);
  const lines = spoken.flatMap(([, each]) => each);

  test("every character has several lines for every occasion, and no line is shared", () => {
    expect(spoken.filter(([, each]) => each.length < 2)).toEqual([]);
    expect(new Set(lines).size).toBe(lines.length);
  });

  test("a line names another player only on an occasion that has one", () => {
    const naming = spoken.filter(([, each]) => each.join().includes("{")).map(([code]) => code);
    expect(new Set(naming)).toEqual(new Set(["skips", "was-skipped", "worried"]));
  });

  test("every line is short enough for a phone's bubble", () => {
    expect(lines.filter((line) => line.replace("{name}", "Somebody").length > 44)).toEqual([]);
  });
});
