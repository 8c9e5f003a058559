import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { dealNextRound, startGame } from "../../rules/state.ts";
import { makeView } from "../../rules/view.ts";
import { afterMoves, afterStalling, passTurn, position } from "../../testing/position.ts";
import { cuesBetween, openingCues } from "./cues.ts";

const names = (cues) => cues.map((cue) => cue.effect ?? `${cue.kind}${cue.phase ?? ""}`);
const between = (before, after, held = [0]) =>
  names(cuesBetween(makeView(before, 0), makeView(after, 0), held));
const ids = (state, ...places) => places.map((place) => state.round.hands[0][place].id);
const fresh = () => startGame({ keepScore: false, undo: true }, 3, hashText("cues"));

test("a new game opens with the shuffle, and a resumed one in silence", () => {
  expect(names(openingCues(makeView(fresh())))).toEqual(["shuffle"]);
  const drawn = afterMoves(fresh(), { type: "draw", from: "deck" });
  expect(openingCues(makeView(drawn))).toEqual([]);
  expect(openingCues(makeView(dealNextRound(fresh())))).toEqual([]);
});

test("each later round opens with the shuffle", () => {
  expect(between(fresh(), dealNextRound(fresh()))).toEqual(["shuffle"]);
});

test("many moves at once make one sound, and a chime if the turn comes to this device", () => {
  const start = position({ hands: ["R1 R2", "G1 G2"], deck: "B1 B2 B3" });
  expect(between(start, afterMoves(start, { type: "draw", from: "deck" }))).toEqual(["draw"]);
  expect(between(start, passTurn(start))).toEqual(["discard"]);
  expect(between(start, passTurn(start), [0, 1])).toEqual(["discard", "notice"]);
  expect(between(start, passTurn(passTurn(start)))).toEqual(["discard", "notice"]);
});

test("looking through another seat makes no sound", () => {
  const state = passTurn(position({ hands: ["R1 R2", "G1 G2"] }));
  expect(cuesBetween(makeView(state), makeView(state, 1), [0, 1])).toEqual([]);
});

test("a phase is announced as the one laid, even when the round ends with it", () => {
  const start = position({ hands: ["R1 G1 B1 R2 G2 B2 R9", "G5"], drawn: true });
  const lay = { type: "lay", groups: [ids(start, 0, 1, 2), ids(start, 3, 4, 5)] };
  expect(between(start, afterMoves(start, lay))).toEqual(["play", "phase1"]);
  const out = afterMoves(start, lay, { type: "discard", card: "red-9-1" });
  expect(between(start, out)).toEqual(["discard", "phase1"]);
});

test("the last phase, laid with a Wild, leads to the win", () => {
  const hands = ["R1 G1 B1 Y1 W R4 R5 R6 R9", "G5"];
  const start = position({ hands, completed: [7, 0], drawn: true });
  const groups = [ids(start, 0, 1, 2, 3, 4), ids(start, 5, 6, 7)];
  const won = afterMoves(start, { type: "lay", groups });
  expect(between(start, won)).toEqual(["wild", "phase8", "win"]);
  expect(between(won, won)).toEqual([]);
});

test.each([
  [0, "wild"],
  [1, "play"],
])("a hit with card %i sounds as %s, and taking it back as a draw", (place, sound) => {
  const start = position({ hands: ["W Y3 R9", "G5"], laid: [["set R3 G3 B3"]], drawn: true });
  const hit = afterMoves(start, { type: "hit", card: ids(start, place)[0], owner: 0, group: 0 });
  expect(between(start, hit)).toEqual([sound]);
  expect(between(hit, afterMoves(hit, { type: "undo" }))).toEqual(["draw"]);
});

test("a Skip is heard when it is thrown", () => {
  const start = position({ hands: ["S R9", "G5", "G6"], drawn: true });
  const thrown = afterMoves(start, { type: "discard", card: ids(start, 0)[0], target: 2 });
  expect(between(start, thrown)).toEqual(["discard", "skip"]);
});

test("a Skip at the viewer leaves the word to them", () => {
  const start = position({ hands: ["G5", "S R9", "G6"], turn: 1, drawn: true });
  const card = start.round.hands[1][0].id;
  expect(between(start, afterMoves(start, { type: "discard", card, target: 0 }))).toEqual([
    "discard",
  ]);
});

test("a move is still heard once the round's log is full", () => {
  const long = afterStalling(fresh(), 800);
  expect(between(long, afterStalling(long, 1))).toEqual(["draw"]);
});
