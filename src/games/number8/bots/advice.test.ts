import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../rules/game.ts";
import { afterMoves, cards, position } from "../testing/position.ts";
import { advise, reasonFor } from "./advice.ts";

const PAIRS = "R1 G1 R2 G2";
const RIVAL = "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10";
const DOWN = [["set R5 G5 B5"]];
const threw = (face) => ({ type: "threw", seat: 1, card: cards(face)[0] });

function viewOf({ hand, events = [], ...rest }) {
  return { ...number8.view(position({ hands: [hand, RIVAL], ...rest }), 0), events };
}
const random = () => new Random({ seed: hashText("advice") });

test.for([
  ["draw-only-choice", { hand: PAIRS, discards: "S" }],
  ["draw-only-choice", { hand: PAIRS, discards: "W", twist: "blackout" }],
  ["draw-no-use", { hand: PAIRS, discards: "B9" }],
  ["take-wild", { hand: PAIRS, discards: "W" }],
  ["take-closer", { hand: PAIRS, discards: "B2" }],
  ["take-completes", { hand: `${PAIRS} B1`, discards: "B2" }],
  ["take-to-hit", { hand: PAIRS, laid: DOWN, discards: "R5" }],
  ["lay-down", { hand: `${PAIRS} B1 B2 R9`, drawn: true }],
  ["lay-to-win", { hand: "R1 G1 B1 W W R7 R8 R9", completed: [7, 0], drawn: true }],
  ["hit-to-go-out", { hand: "R5 R9", laid: DOWN, drawn: true }],
  ["hit-sheds", { hand: "R5 R9 R10", laid: DOWN, drawn: true }],
  ["hit-opens", { hand: "R8 R7 R1 G1", laid: [["run R3 G4 B5 R6"]], drawn: true }],
  ["throw-to-go-out", { hand: "R9", laid: DOWN, drawn: true }],
  ["throw-no-hit", { hand: "R9 R10", laid: DOWN, drawn: true }],
  ["throw-keep-wild", { hand: "W R11 G12", laid: [["run R3 G4 B5 R6"]], drawn: true }],
  [
    "throw-to-end",
    { hands: ["R5 R9 G11", "B3", RIVAL], laid: [...DOWN, ["set R7 G7 B7"]], drawn: true },
  ],
  ["throw-spare", { hand: `${PAIRS} R9`, drawn: true }],
  ["throw-safe", { hand: `${PAIRS} R9`, events: [threw("B9")], drawn: true }],
  ["throw-least-missed", { hand: PAIRS, drawn: true }],
  [
    "throw-and-wait",
    { hand: "R3 G4 W R6 R11 G11 B11 R8 G9 B1 G1", completed: [1, 6], drawn: true },
  ],
  ["skip-rival", { hand: `${PAIRS} S`, drawn: true }],
  ["skip-threat", { hand: `${PAIRS} S`, laid: [[], ...DOWN], drawn: true }],
])("the advice gives the reason %s", ([code, moment]) => {
  expect(advise(viewOf(moment), random()).reason.code).toBe(code);
});

test("a reason says what is so, whichever pile is chosen", () => {
  const reason = (discards, from) =>
    reasonFor(viewOf({ hand: PAIRS, discards }), { type: "draw", from });
  expect(reason("B2", "discard")).toMatchObject({ card: { number: 2 }, missing: 1 });
  expect(reason("B2", "deck").code).toBe("draw-better-odds");
  expect(reason("B9", "discard").code).toBe("take-for-later");
});

test("once the round is over, all that is left is to be ready", () => {
  const last = position({ hands: ["R9", RIVAL], laid: DOWN, drawn: true });
  const over = afterMoves(last, { type: "discard", card: "red-9-1" });
  expect(advise(number8.view(over, 0), random()).move).toEqual({ type: "ready" });
});
