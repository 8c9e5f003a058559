import { expect, test } from "vitest";
import { makeView } from "../../../rules/view.ts";
import { afterMoves, faces, position } from "../../../testing/position.ts";
import { flightsBetween, flightsOfDeal } from "./flights.ts";

const inWords = ({ face, from, to, cameo }) =>
  `${face ? faces([face]) : "back"}: ${from} > ${to}${cameo ? `, ${cameo.who} at ${cameo.at}` : ""}`;
const seen = (state, move, seat = 1) =>
  flightsBetween(makeView(state, seat), makeView(afterMoves(state, move), seat));

test("a blind draw travels face down, and only its owner is told where it lands", () => {
  const state = position({ hands: ["R1", "B1"], deck: "G5" });
  const draw = { type: "draw", from: "deck" };
  expect(seen(state, draw, 0)).toEqual([{ from: "deck", to: "hand 0", id: "green-5-1" }]);
  expect(seen(state, draw, 1)).toEqual([{ from: "deck", to: "hand 0" }]);
});

test("a discard that is taken travels face up", () => {
  const state = position({ hands: ["R1", "B1"], discards: "G9" });
  expect(seen(state, { type: "draw", from: "discard" }).map(inWords)).toEqual([
    "G9: discard > hand 0",
  ]);
});

test("a lay-down brings one plum for all its Wilds, and undoing it sends each card back", () => {
  const state = position({ hands: ["R1 G1 W R2 G2 W R9", "B1"], drawn: true });
  const groups = [
    ["red-1-1", "green-1-1", "wild-1"],
    ["red-2-1", "green-2-1", "wild-2"],
  ];
  const lay = { type: "lay", groups };
  expect(
    seen(state, lay)
      .map(inWords)
      .filter((line) => line.startsWith("W")),
  ).toEqual(["W: hand 0 > group 0 0, plum at group 0 0", "W: hand 0 > group 0 1"]);
  const back = seen(afterMoves(state, lay), { type: "undo" }).map(inWords);
  expect(back).toHaveLength(6);
  expect(back).toContain("G2: group 0 1 > hand 0");
});

test("a Skip sends the train to whoever it names, and an empty draw pile is refilled", () => {
  const state = position({ hands: ["S R9", "B1", "G1"], drawn: true });
  const runOut = { ...state, round: { ...state.round, deck: [] } };
  expect(seen(runOut, { type: "discard", card: "skip-1", target: 2 }).map(inWords)).toEqual([
    "S: hand 0 > discard, train at mat 2",
    ...Array(3).fill("back: discard > deck"),
  ]);
});

test("a deal shows no face but the first discard", () => {
  const deal = flightsOfDeal(makeView(position({ hands: ["R1 R2 R3 R4", "B1"] }), 0));
  expect(deal.filter(({ to }) => to === "hand 0")).toHaveLength(4);
  expect(deal.filter(({ face }) => face).map(inWords)).toEqual(["Y12: deck > discard"]);
});
