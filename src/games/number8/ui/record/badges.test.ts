import { expect, test } from "vitest";
import { layMove } from "../../rules/moves.ts";
import { MOST_EVENTS } from "../../rules/round.ts";
import { makeView } from "../../rules/view.ts";
import { afterMoves, cards, passTurn, position } from "../../testing/position.ts";
import { badgesForTurn, turnInPlay } from "./badges.ts";

const DRAW = { type: "draw", from: "deck" };
const UNDO = { type: "undo" };
const toss = (card) => ({ type: "discard", card });
const hit = (card, owner = 0) => ({ type: "hit", card, owner, group: 0 });
const sets = (written) => layMove([cards(written).slice(0, 3), cards(written).slice(3)]);
const holding = (hand, more) => position({ hands: [hand, "B7 B8 Y12"], drawn: true, ...more });

/** What the turn now in play has earned, once these moves are made. */
const feats = (state, ...moves) =>
  badgesForTurn(makeView(afterMoves(state, ...moves)), turnInPlay(makeView(state)));

test.each([
  ["R1 G1 B1 R2 G2 B2", ["no-wilds"]],
  ["R1 G1 W R2 W W", []],
  ["R1 W W R2 W W", ["plum-crazy"]],
])("laying down %s earns %j", (laid, earned) => {
  expect(feats(holding(`${laid} R9 G9`), sets(laid), toss("red-9-1"))).toEqual(earned);
});

test("nothing is earned while it can be undone, or once it has been", () => {
  const state = holding("R1 G1 B1 R2 G2 B2 W R9 G9");
  const natural = sets("R1 G1 B1 R2 G2 B2");
  expect(feats(state, natural)).toEqual([]);
  expect(feats(state, natural, UNDO, sets("R1 G1 B1 R2 G2 W"), toss("red-9-1"))).toEqual([]);
  expect(feats(state, natural, hit("wild-1"), UNDO, toss("red-9-1"))).toEqual(["no-wilds"]);
});

test("going out is one fell swoop only in the turn of the lay-down", () => {
  const laid = "R1 G1 B1 R2 G2 W";
  expect(feats(holding(`${laid} R9`), sets(laid), toss("red-9-1"))).toEqual(["one-fell-swoop"]);
  expect(feats(holding(`${laid} Y1`), sets(laid), hit("yellow-1-1"))).toEqual(["one-fell-swoop"]);
  const later = [DRAW, toss("blue-7-1"), DRAW, hit("yellow-1-1"), toss("green-9-1")];
  const slow = holding(`${laid} R9 G9`, { deck: "G5 Y1" });
  expect(feats(slow, sets(laid), toss("red-9-1"), ...later)).toEqual([]);
});

test("a full run earns a badge for whoever adds its last card", () => {
  const laid = [["run R1 R2 R3 R4 R5 R6 R7 R8 R9 R10"], ["set G4 G4 B4"]];
  const state = holding("R11 R12 G2 G3", { laid });
  expect(feats(state, hit("red-11-1"), hit("red-12-1"), toss("green-2-1"))).toEqual(["full-run"]);
  expect(feats(state, hit("red-11-1"), toss("green-2-1"), DRAW, hit("yellow-12-1"))).toEqual([]);
});

test("the third Skip of a round earns a badge, and the second does not", () => {
  const first = afterMoves(holding("S S S R9 G9", { deck: "R1 R2 R3" }), toss("skip-1"), DRAW);
  expect(feats(first, toss("skip-2"))).toEqual([]);
  const second = afterMoves(first, toss("skip-2"), DRAW);
  expect(feats(second, toss("skip-3"))).toEqual(["choo-choo"]);
  expect(feats(second, toss("red-9-1"))).toEqual([]);
});

test("another player's turn earns nothing for the one before it", () => {
  const state = position({ hands: ["Y9 Y10", "R1 G1 B1 R2 G2 B2 R9"], deck: "G11 G12" });
  const theirs = afterMoves(passTurn(state), DRAW, sets("R1 G1 B1 R2 G2 B2"), toss("red-9-1"));
  expect(badgesForTurn(makeView(theirs), turnInPlay(makeView(state)))).toEqual([]);
});

test("a turn earns the same once the round's log is full", () => {
  const state = holding("R1 G1 B1 R2 G2 B2 R9 G9");
  const events = Array(MOST_EVENTS).fill({ type: "threw", seat: 1, card: cards("B3")[0] });
  const long = { ...state, round: { ...state.round, events, omittedEvents: 90 } };
  expect(feats(long, sets("R1 G1 B1 R2 G2 B2"), toss("red-9-1"))).toEqual(["no-wilds"]);
});
