import { describe, expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../rules/game.ts";
import { afterMoves, cards, position } from "../testing/position.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { HABITS, looksLike } from "./habits.ts";
import { botName, LEVELS } from "./levels.ts";
import { chooseMove } from "./medium.ts";
import { findBot } from "./roster.ts";

const PAIRS = "R1 G1 R2 G2";
const DOWN = [["set R5 G5 B5"]];
const DECK = { type: "draw", from: "deck" };
const PILE = { type: "draw", from: "discard" };

const card = (face) => cards(face)[0];
const throws = (face, target?) => ({ type: "discard", card: card(face).id, target });
const took = (seat, face) => ({ type: "took", seat, card: card(face) });
const threw = (seat, face, target?) => ({ type: "threw", seat, card: card(face), target });

/** Seat 0's move with no habit, and with one. */
async function choices(habit, { hand, others = ["B1"], events = [], ...rest }, level = "medium") {
  const state = position({ hands: [hand, ...others], ...rest });
  const view = { ...number8.view(state, 0), events };
  const character = Object.keys(HABIT_OF).find((each) => HABIT_OF[each] === habit);
  const bot = findBot(botName(level, character));
  const { move } = await bot(view, new Random({ seed: hashText("habits") }));
  afterMoves(state, move);
  return { plain: chooseMove(view), habitual: move };
}

const SKIPPING = { hand: "S R1", others: ["B1", "B2"], completed: [0, 0, 4], drawn: true };
const SPARE = { hand: `${PAIRS} R4 B8 G12`, drawn: true };

const CHANGES = {
  "raids-discards": [{ hand: `${PAIRS} R9`, discards: "B9" }, PILE],
  "trusts-luck": [{ hand: PAIRS, discards: "B2" }, DECK],
  "collects-eights": [{ hand: PAIRS, discards: "B8" }, PILE],
  "hoards-wilds": [{ hand: "W R1 G9", laid: DOWN, drawn: true }, throws("R1")],
  "holds-grudges": [{ ...SKIPPING, events: [threw(1, "S", 0)] }, throws("S", 1)],
  "saves-skips": [{ hand: `${PAIRS} S R9`, drawn: true }, throws("R9")],
  "sheds-high": [{ hand: `${PAIRS} R4 B8`, drawn: true }, throws("B8")],
  "sheds-low": [SPARE, throws("R4")],
  "matches-colours": [{ ...SPARE, discards: "B10" }, throws("B8")],
  "distrusts-new-cards": [
    { ...SPARE, events: [{ type: "drew", seat: 0, card: card("B8") }] },
    throws("B8"),
  ],
  "helps-neighbour": [{ ...SPARE, events: [took(1, "Y8")] }, throws("B8")],
  "returns-rubbish": [{ ...SPARE, events: [threw(1, "Y4")] }, throws("R4")],
};

test.for(Object.keys(HABITS))(
  "%s changes a decision, to one that the rules allow",
  async (habit) => {
    const [moment, expected] = CHANGES[habit];
    const { plain, habitual } = await choices(habit, moment);
    expect(habitual).toEqual(expected);
    expect(plain).not.toEqual(expected);
  },
);

describe("a habit stays small", () => {
  test.for(LEVELS)("at %s, a taste in discards never breaks up the phase", async (level) => {
    const moment = { hand: "R11 G11 B11 R12 G12 R4", discards: "Y1", drawn: true };
    expect((await choices("sheds-high", moment, level)).habitual).toEqual(throws("R4"));
  });

  test("the discard pile is not raided twice running", async () => {
    const moment = { hand: `${PAIRS} R9`, discards: "B9", events: [took(0, "R9")] };
    expect((await choices("raids-discards", moment)).habitual).toEqual(DECK);
  });

  test("a gambler still takes the card that completes the phase", async () => {
    const moment = { hand: `${PAIRS} B1`, others: ["B9"], discards: "B2" };
    expect((await choices("trusts-luck", moment)).habitual).toEqual(PILE);
  });

  test.for(LEVELS)("at %s, a hoarder keeps its Wild until it can go out", async (level) => {
    const move = async (hand) =>
      (await choices("hoards-wilds", { hand, laid: DOWN, drawn: true }, level)).habitual;
    expect(await move("W R1 G9")).toMatchObject({ type: "discard" });
    expect(await move("W R1")).toMatchObject({ type: "hit", card: "wild-1" });
  });
});

test("a collector throws something other than its 8", async () => {
  const moment = { hand: `${PAIRS} B8 R4`, drawn: true };
  expect(await choices("collects-eights", moment)).toEqual({
    plain: throws("B8"),
    habitual: throws("R4"),
  });
});

test("taking a discard earns a grudge only from whoever threw it", async () => {
  const after = async (...events) =>
    (await choices("holds-grudges", { ...SKIPPING, events })).habitual.target;
  expect(await after(threw(0, "Y7"), took(1, "Y7"))).toBe(1);
  expect(await after(threw(2, "Y7"), took(1, "Y7"))).toBe(2);
});

test("a saved Skip goes to whoever lays down, not to the leader", async () => {
  const { habitual } = await choices("saves-skips", { ...SKIPPING, laid: [[], ...DOWN] });
  expect(habitual).toEqual(throws("S", 1));
});

test("whether a bot may boast of a habit does not depend on its hand", () => {
  const viewWith = (hand, justDrew) => ({
    ...number8.view(position({ hands: [hand, "B1"], discards: "Y8" }), 0),
    events: [{ type: "drew", seat: 0, card: card(justDrew) }],
  });
  const [one, other] = [viewWith("R9 G8 B8 R1", "R9"), viewWith("R9 G2 B5 R1", "R1")];
  for (const habit of Object.keys(HABITS)) {
    for (const move of [DECK, PILE, throws("R9")]) {
      expect(looksLike(habit, one, move), habit).toBe(looksLike(habit, other, move));
    }
  }
});
