import { expect, test } from "vitest";
import { makeView } from "../../rules/view.ts";
import { afterMoves, passTurn, position } from "../../testing/position.ts";
import { momentBetween } from "./moments.ts";

const DRAW = { type: "draw", from: "deck" };
const between = (before, after, seat = 0) =>
  momentBetween(makeView(before, seat), makeView(after, seat));
const onDrawing = (state, seat) => between(state, afterMoves(state, DRAW), seat);

test.each([
  ["a Wild", "R1 G5 B9", "W", "woohoo"],
  ["the card that completes the phase", "R1 G1 B1 R2 G2", "B2", "woohoo"],
  ["a card that only helps", "R1 G1 R2 G2", "B2", undefined],
  ["a card for a phase that was complete already", "R1 G1 B1 R2 G2 B2", "Y2", undefined],
])("drawing %s", (_, hand, deck, cry) => {
  const start = position({ hands: [hand, "Y7"], deck });
  expect(onDrawing(start)).toEqual(cry && { cry, isSecret: true });
  expect(onDrawing(start, 1)).toBeUndefined();
});

test.each([
  ["R1 G1 R2 G2", { cry: "doh", isSecret: true }],
  ["R1 G1 Y9 G9", undefined],
])("drawing the number just thrown is bad, unless it helps: %s", (hand, moment) => {
  const start = position({ hands: [hand, "Y7"], deck: "R9 G4 B9" });
  expect(onDrawing(passTurn(passTurn(start)))).toEqual(moment);
});

test("a Skip is bad for its target alone", () => {
  const start = position({ hands: ["S R9", "G5", "G6"], drawn: true });
  const card = start.round.hands[0][0].id;
  const thrown = afterMoves(start, { type: "discard", card, target: 2 });
  expect([0, 1, 2].map((seat) => between(start, thrown, seat)?.cry)).toEqual([
    undefined,
    undefined,
    "doh",
  ]);
});

test("a round's end is good for whoever went out, and bad for whoever had not laid down", () => {
  const laid = [["set R3 G3 B3"], ["set R4 G4 B4"]];
  const start = position({ hands: ["R9", "G5", "G6"], laid, drawn: true });
  const out = afterMoves(start, { type: "discard", card: "red-9-1" });
  expect([0, 1, 2].map((seat) => between(start, out, seat)?.cry)).toEqual([
    "woohoo",
    undefined,
    "doh",
  ]);
  expect(between(out, out)).toBeUndefined();
});
