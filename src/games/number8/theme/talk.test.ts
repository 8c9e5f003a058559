import { expect, test } from "vitest";
import { TALK } from "./talk.ts";

const spoken = Object.values(TALK).flatMap((occasions) => Object.entries(occasions));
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
