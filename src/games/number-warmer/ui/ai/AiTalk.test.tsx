import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import en from "../../text/en.json";
import { AiTalk } from "./AiTalk.tsx";

const GUESSES = [
  { seat: 0, number: 10, verdict: "FIRST GUESS" },
  { seat: 1, number: 30, verdict: "WARMER" },
];

/** What is shown, and what a screen reader is told, when `bot` made the second of `guesses`. */
function show(bot, { remark, guesses = GUESSES, tricky = false, id = "table", saidAt = 2 } = {}) {
  const over = guesses.at(-1)?.verdict === "CORRECT";
  const waitingFor = over ? [] : [1 - (guesses.at(-1)?.seat ?? 0)];
  const snapshot = {
    places: [{ kind: "person" }, bot ? { kind: "bot", bot } : { kind: "person" }],
    table: { id, sequence: guesses.length, waitingFor, view: { tricky, guesses } },
    said: remark && { seat: 1, sequence: saidAt, remark },
  };
  const { container } = render(<AiTalk snapshot={snapshot} />);
  return {
    shown: container.textContent,
    announced: container.querySelector("[aria-live]")?.textContent,
    joke: container.querySelector("[aria-live] b")?.textContent,
  };
}

test("between two people there is nothing to show", () => {
  expect(show(undefined).shown).toBe("");
});

test.each([
  ["sparky", false, "Sparky is thinking… 99 numbers still fit the clues."],
  ["sparky", true, "Sparky is thinking… It keeps moving. Time to work out the odds."],
  ["sparky:easy", false, "Sparky is thinking… Now, what was that last guess?"],
  ["sparky:medium", true, "Sparky is thinking… Looking over the last few guesses."],
  ["claude", false, "claude is thinking… Waiting for its answer."],
])("%s (tricky: %s) is shown thinking in its own way", (bot, tricky, shown) => {
  expect(show(bot, { tricky, guesses: GUESSES.slice(0, 1) })).toEqual({ shown, announced: "" });
});

test.each([
  ["opening", {}, "No clues yet, so 30 is as good as any."],
  ["narrowing", { count: 99 }, "99 numbers fitted the clues, and 30 was one of them."],
  ["careful", { count: 8 }, "I knew 30 was wrong"],
  ["certain", { count: 1 }, "It could only be 30."],
  ["tracking", { percent: 12 }, "I gave 30 a chance of about 12%"],
  ["hunch", {}, "I just tried 30."],
  ["stepping", {}, "30 fitted it."],
  ["recalling", { clues: 3, count: 1 }, "Only 30 fitted"],
  ["splitting", { count: 99, most: 50 }, "30 would leave 50 at most."],
  ["toss-up", { other: 31 }, "It had to be 30 or 31."],
])("the stored remark %s is shown and announced", (code, data, words) => {
  const remark = { code, data: { guess: 30, ...data } };
  expect(show("sparky", { remark }).announced).toContain(words);
});

test.each([
  ["stepping", {}, 3],
  ["recalling", { clues: 3, count: 9 }, 3],
  ["recalling", { clues: 3, count: 1 }, 1],
  ["splitting", { count: 99, most: 50 }, 3],
  ["tracking", { percent: 12 }, 3],
])("over three turns, %s %j has %i wordings", (code, data, wordings) => {
  const remark = { code, data: { guess: 30, ...data } };
  const said = [2, 4, 6].map((saidAt) => {
    const guesses = [...GUESSES, ...GUESSES, ...GUESSES].slice(0, saidAt);
    const { announced, joke } = show("sparky", { remark, guesses, saidAt });
    expect(announced).toContain("30");
    return announced.replace(joke, "");
  });
  expect(new Set(said).size).toBe(wordings);
});

test("a joke fits the verdict, survives a reload, and is not told in the next game", () => {
  const [first, reloaded, next] = ["one", "one", "two"].map((id) => show("sparky", { id }).joke);
  expect(Object.values(en.banter.warmer)).toEqual(expect.arrayContaining([first, next]));
  expect([reloaded === first, next === first]).toEqual([true, false]);
});

test("Sparky congratulates the winner, and drops its old reasoning", () => {
  const guesses = [...GUESSES, { seat: 0, number: 40, verdict: "CORRECT" }];
  const remark = { code: "hunch", data: { guess: 30 } };
  const { joke, shown } = show("sparky:easy", { guesses, remark });
  expect(Object.values(en.banter.lost)).toContain(joke);
  expect(shown).not.toContain("30");
});

test("a model's words stay plain text", () => {
  const data = { reasoning: "<i>Half</i> of {{guess}}", banter: "$t(says) **ha**" };
  expect(show("chatty", { remark: { code: "model", data } }).announced).toBe(
    "chatty says: <i>Half</i> of {{guess}} $t(says) **ha**",
  );
});

test("a model whose words were held back has no empty bubble", () => {
  const remark = { code: "model", data: { reasoning: "", banter: "" } };
  expect(show("chatty", { remark }).announced).toBe("chatty says: That’s my guess.");
});

test("a model that speaks another language than the page's says so instead", () => {
  const remark = { code: "model", data: { reasoning: "La mitad.", banter: "¡Ajá!" } };
  expect(show("chatty:es", { remark }).announced).toBe(
    "chatty says: I have guessed. To hear me in English, start again from the lobby.",
  );
});

test.each([
  ["no-answer", "WARMER", "claude did not answer."],
  ["bad-answer", "CORRECT", "claude gave no guess that could be played."],
  ["limit", "COLDER", "claude has reached this server’s limit for now."],
  ["no-key", "CORRECT", "claude is no longer available on this server."],
])("Sparky owns up to standing in (%s) for a guess that is %s", (because, verdict, excuse) => {
  const remark = { code: "sparky-stood-in", data: { because, guess: 30 } };
  const guesses = [GUESSES[0], { ...GUESSES[1], verdict }];
  expect(show("claude", { remark, guesses }).announced).toBe(
    `Sparky guessed 30 for claude. ${excuse}`,
  );
});
