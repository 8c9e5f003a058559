import { expect, test } from "vitest";
import en from "../../text/en.json";
import es from "../../text/es.json";
import fr from "../../text/fr.json";
import { GAMES_REMEMBERED, jokeFor, remember, situationsIn } from "./banter.ts";

const numbersOf = (situation) => Object.keys(en.banter[situation]);

/** The jokes of one game in which Sparky makes `turns` guesses. */
function playGame(table, turns, before) {
  let heard = before;
  const jokes = [];
  for (let sequence = 0; sequence < turns; sequence++) {
    const moment = { table, sequence, situations: [sequence % 2 ? "warmer" : "colder", "any"] };
    const joke = jokeFor(moment, heard, numbersOf);
    if (joke) heard = remember(moment, joke, heard);
    expect(jokeFor(moment, heard, numbersOf)).toBe(joke);
    jokes.push(joke);
  }
  return { heard, jokes };
}

test.each([en, es, fr])("no joke is written twice, and each is short (%#)", ({ banter }) => {
  const jokes = Object.values(banter).flatMap(Object.values);
  expect(new Set(jokes).size).toBe(jokes.length);
  expect(jokes.filter((joke) => joke.length > 50)).toEqual([]);
});

test("game after game, every turn gets a joke, and none comes back within a few games", () => {
  const games = [];
  for (let game = 0; game < 20; game++) {
    games.push(playGame(`table ${game}`, 8, games.at(-1)?.heard ?? []));
    const recent = games.slice(-GAMES_REMEMBERED).flatMap(({ jokes }) => jokes);
    expect(recent).not.toContain(undefined);
    expect(new Set(recent).size).toBe(recent.length);
  }
  expect(games.at(-1).heard).toHaveLength(GAMES_REMEMBERED);
});

test("in a very long game Sparky falls silent rather than repeat itself", () => {
  const { jokes } = playGame("table", 100, []);
  const said = jokes.filter(Boolean);
  expect([new Set(said).size, jokes.at(-1)]).toEqual([said.length, undefined]);
});

test.each([
  [{ seat: 1, verdict: "CORRECT" }, {}, ["won"]],
  [{ seat: 0, verdict: "CORRECT" }, {}, ["lost"]],
  [{ seat: 0, verdict: "WARMER" }, {}, []],
  [{ seat: 1, verdict: "WARMER" }, { revealed: {} }, []],
  [{ seat: 1, verdict: "COLDER" }, { tricky: true }, ["colder", "tricky", "any"]],
])("after %j in %j the jokes are about %j", (last, view, situations) => {
  expect(situationsIn({ guesses: [{ number: 40, ...last }], ...view }, 1)).toEqual(situations);
});

test("repeating the last guess gives nothing away, so Sparky does not joke that it has", () => {
  const guesses = [
    { seat: 0, number: 40, verdict: "WARMER" },
    { seat: 1, number: 40, verdict: "SAME" },
  ];
  expect(situationsIn({ guesses, tricky: true }, 1)).toEqual(["tricky", "any"]);
});
