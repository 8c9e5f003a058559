import { expect, test } from "vitest";
import { PLAIN_RULES } from "../../boards/rules-choice.ts";
import { LONGEST_MEANING, REQUESTS } from "../../contests/requests.ts";
import { makePayload } from "./payload.ts";

const words = ["KELP", "CAFE", "CORAL", "WHALE", "SHRIMP", "ANCHOR"];
const RULES = { mode: "classic", spacer: 1, difficulty: "normal", crossword: false } as const;

test.each(["classic", "my-words"])("a %s game sends neither its seed nor its meanings", (list) => {
  const variant = { ...PLAIN_RULES, list, seed: { text: "abc", version: 1, chosen: true } };
  const payload = makePayload({ variant, words, notes: { KELP: { meaning: "a seaweed" } } });
  expect(payload).toEqual({ variant: { list, ...RULES }, words });
});

test("a long meaning is clipped between characters, to what the server takes", () => {
  const meaning = "🐋".repeat(LONGEST_MEANING);
  const variant = { ...PLAIN_RULES, list: "own", title: "Sea" };
  const payload = makePayload({ variant, words, notes: { WHALE: { meaning, clue: meaning } } });
  expect(payload.notes).toEqual({ WHALE: { meaning: `${"🐋".repeat(199)}…` } });
  expect(REQUESTS["make-challenge"].safeParse({ ...payload, player: "p".repeat(20) }).success).toBe(
    true,
  );
});
