import { expect, test } from "vitest";
import { VIEW } from "#tests/support/number-warmer/model-turns.ts";
import { LONGEST, parseAnswer } from "./answer.ts";

const linesOf = (explanation, banter) =>
  parseAnswer(JSON.stringify({ explanation, guess: 42, banter }), VIEW).value;

test.each([
  '{"guess":42}',
  '{"guess":42.0,"banter":null,"mood":"sunny"}',
  '{"guess":" 42 "}',
  'Here you go:\n```json\n{"guess": 42}\n```\nGood luck!',
  '<think>Perhaps {"guess": 1}?</think>\n\n{"guess":42}',
])("%j is a guess of 42", (text) => {
  expect(parseAnswer(text, VIEW).value).toEqual({ explanation: "", guess: 42, banter: "" });
});

test.each([
  ["", "junk"],
  ["42", "junk"],
  ['{"guess":null}', "junk"],
  ['{"guess":"forty"}', "junk"],
  ['<think>Perhaps {"guess": 1}', "junk"],
  ['{"guess":0}', "illegal-guess"],
  ['{"guess":4.5}', "illegal-guess"],
  ['{"guess":7}', "illegal-guess"],
])("%j is refused as %s", (text, cause) => {
  expect(parseAnswer(text, VIEW).refusal.cause).toBe(cause);
});

test("a tricky number may be guessed again", () => {
  expect(parseAnswer('{"guess":7}', { ...VIEW, tricky: true }).ok).toBe(true);
});

test("explanation and banter become one plain line each", () => {
  expect(linesOf(" It is\n**below**\u202e `50`\u0007", "<b>Ha</b>")).toMatchObject({
    explanation: "It is below 50",
    banter: "<b>Ha</b>",
  });
});

test("long lines are clipped after a whole word or character", () => {
  const { explanation, banter } = linesOf("warmer ".repeat(999), "🔥".repeat(999));
  expect(explanation).toMatch(/^(warmer )+warmer…$/);
  expect(banter).toMatch(/^🔥+…$/u);
  expect(explanation.length).toBeLessThanOrEqual(LONGEST.explanation);
  expect(banter.length).toBeLessThanOrEqual(LONGEST.banter);
});
