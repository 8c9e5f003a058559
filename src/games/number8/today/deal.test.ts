import { expect, test } from "vitest";
import { addDays } from "#engine/dates.ts";
import { hashText, Random } from "#engine/random.ts";
import { botName } from "../bots/levels.ts";
import { findBot } from "../bots/roster.ts";
import { STANDARD_PHASES } from "../rules/phases.ts";
import { dateOfTable, dealOf, RIVALS_LEVEL, scoreOf, todaysDeal } from "./deal.ts";
import { playForPar } from "./par.ts";
import { verdictOf } from "./score.ts";

const DATE = "2027-01-04";
const datesFrom = (first, length) => Array.from({ length }, (_, days) => addDays(first, days));
const opening = (date) => todaysDeal.setup({ date }, 3, todaysDeal.sharedSeed({ date }));

/** Plays a date's deal with Medium in every seat, whose chance comes from `seed`. */
async function playOut(date, seed) {
  const bots = ["lisa", ...dealOf(date).rivals].map((who) => findBot(botName(RIVALS_LEVEL, who)));
  const random = new Random({ seed: hashText(seed) });
  let state = opening(date);
  while (!todaysDeal.outcome(state)) {
    const [seat] = todaysDeal.waitingFor(state);
    const { move } = await bots[seat](todaysDeal.view(state, seat), random);
    state = todaysDeal.play(state, seat, move, 0).value;
  }
  return state;
}

test("a date has the same deal in every release", () => {
  const { seed, phase, rivals } = dealOf(DATE);
  expect(seed).toBe("7797339cf6a95f03c54cc88239c53f18098343ff9b410efd67d2ee4395d33eae");
  expect(phase).toEqual(STANDARD_PHASES[0]);
  expect(rivals).toEqual(["bart", "barney"]);
});

test.each([DATE, "2025-06-01"])("the eight days from %s have all eight phases", (first) => {
  const deals = datesFrom(first, 8).map(dealOf);
  expect(new Set(deals.map(({ phase }) => phase))).toEqual(new Set(STANDARD_PHASES));
  expect(new Set(deals.map(({ seed }) => seed)).size).toBe(8);
});

test("the same moves get the same replies, and the game is one round", async () => {
  for (const date of datesFrom(DATE, 24)) {
    const ended = await playOut(date, "one device");
    expect(await playOut(date, "another device")).toEqual(ended);
    expect(ended.roundNumber).toBe(1);
    expect(todaysDeal.waitingFor(ended)).toEqual([]);
  }
});

test("a round that nobody wins ends the game too", () => {
  let state = opening(DATE);
  // Everyone takes the discard and throws it back, until the table is at a standstill.
  while (state.stage.kind === "playing") {
    const { turn, discards } = state.round;
    const card = discards.at(-1).id;
    state = todaysDeal.play(state, turn.seat, { type: "draw", from: "discard" }, 0).value;
    state = todaysDeal.play(state, turn.seat, { type: "discard", card }, 0).value;
  }
  expect(todaysDeal.outcome(state)).toEqual({ winners: [] });
  expect(todaysDeal.play(state, 0, { type: "ready" }, 0).refusal.code).toBe("game-over");
  expect(scoreOf(todaysDeal.view(state, 0))).toMatchObject({ finish: "stuck", turns: 3 });
});

test("par is the same each time that it is played for", async () => {
  const par = await playForPar(DATE);
  expect(await playForPar(DATE)).toEqual(par);
  expect(par.points === 0).toBe(par.finish === "went-out");
});

test("a table's date is known for a week, and by a traveller who has gone back a day", () => {
  const hash = hashText(dealOf(DATE).seed);
  const known = [-2, -1, 0, 7, 8].map((days) => dateOfTable(hash, addDays(DATE, days)));
  expect(known).toEqual([undefined, DATE, DATE, DATE, undefined]);
});

const out = (turns) => ({ finish: "went-out", turns, points: 0 });
const down = (points, turns = 5) => ({ finish: "laid-down", turns, points });
const stuck = (points) => ({ finish: "stuck", turns: 5, points });

test.each([
  [out(6), out(7), "beat"],
  [out(7), out(7), "matched"],
  [out(12), down(5), "beat"],
  [down(5), out(12), "missed"],
  [down(10, 4), down(10, 9), "matched"],
  [down(15), down(10), "missed"],
  [down(100), stuck(50), "beat"],
  [stuck(60), stuck(75), "beat"],
])("%o against a par of %o has %s it", (own, par, verdict) => {
  expect(verdictOf(own, par)).toBe(verdict);
});
