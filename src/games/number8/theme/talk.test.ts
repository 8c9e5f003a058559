import { describe, expect, test } from "vitest";
import { TALK as en } from "./talk.en.ts";
import { TALK as es } from "./talk.es.ts";
import { TALK as fr } from "./talk.fr.ts";

const occasionsIn = (script: typeof en) =>
  Object.values(script).flatMap((occasions) => Object.entries(occasions));
const counts = (script: typeof en) =>
  occasionsIn(script).map(([code, each]) => [code, each.length]);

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
    const naming = spoken.filter(([, each]) => each.join().includes("{{")).map(([code]) => code);
    expect(new Set(naming)).toEqual(new Set(["skips", "was-skipped", "worried"]));
  });

  test("every line is short enough for a phone's bubble", () => {
    expect(lines.filter((line) => line.length > 44)).toEqual([]);
  });
});
