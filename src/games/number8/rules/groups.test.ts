import { expect, test } from "vitest";
import { cards, faces, group } from "../testing/position.ts";
import { arrangements, extendGroup, makeGroup } from "./groups.ts";

test.for([
  ["set", "R7 G7 W", { number: 7 }],
  ["set", "W W B2", { number: 2 }],
  ["set", "R7 G7 B7 Y7 R7", { number: 7 }],
  ["run", "R3 G4 B5", { from: 3 }],
  ["run", "W W B12", { from: 10 }],
  ["run", "R1 W W B4", { from: 1 }],
  ["colour", "G1 W G9", { colour: "green" }],
])("a %s of 3 may be %s", ([kind, written, value]) => {
  expect(makeGroup({ kind, size: 3 }, cards(written)).value).toMatchObject({ kind, ...value });
});

test.for([
  ["set", "R7 G7", "group-too-short"],
  ["set", "R7 G7 B8", "set-is-one-number"],
  ["set", "W W W", "only-wilds"],
  ["set", "R7 G7 S", "skip-in-group"],
  ["run", "R3 G4 B6", "run-is-consecutive"],
  ["run", "R3 G3 B4", "run-is-consecutive"],
  ["run", "R11 R12 R1", "run-is-consecutive"],
  ["run", "R11 R12 W", "run-stops"],
  ["run", "W R1 R2", "run-stops"],
  ["colour", "G1 G2 R3", "group-is-one-colour"],
])("a %s of 3 may not be %s: %s", ([kind, written, code]) => {
  expect(makeGroup({ kind, size: 3 }, cards(written)).refusal.code).toBe(code);
});

test.for([
  ["set R7 G7", "B7", undefined, "R7 G7 B7"],
  ["set R7 G7", "W", undefined, "R7 G7 W"],
  ["colour R7 R2", "R12", undefined, "R7 R2 R12"],
  ["run R3 R4 W", "G6", undefined, "R3 R4 W G6"],
  ["run R3 R4", "W", "low", "W R3 R4"],
  ["run R1 R2", "W", undefined, "R1 R2 W"],
])("%s takes %s (end: %s)", ([written, card, end, result]) => {
  expect(faces(extendGroup(group(written), cards(card)[0], end).value.cards)).toBe(result);
});

test.for([
  ["set R7 G7", "B8", undefined, { code: "set-is-one-number", data: { number: 7 } }],
  ["set R7 G7", "S", undefined, { code: "skip-in-group" }],
  ["colour R7 R2", "G7", undefined, { code: "group-is-one-colour", data: { colour: "red" } }],
  ["run R3 R4 W", "G5", undefined, { code: "run-needs-either", data: { low: 2, high: 6 } }],
  ["run R11 R12", "G1", undefined, { code: "run-needs", data: { number: 10 } }],
  ["run R3 R4", "W", undefined, { code: "choose-end" }],
  ["run R1 R2", "W", "low", { code: "run-stops" }],
])("%s refuses %s (end: %s)", ([written, card, end, refusal]) => {
  expect(extendGroup(group(written), cards(card)[0], end).refusal).toEqual(refusal);
});

test.for([
  ["run", "R6 W R4 W", ["R4 W R6 W", "W R4 W R6"]],
  ["run", "W R12 R11", ["W R11 R12"]],
  ["run", "R9 R2", ["R2 R9"]],
  ["set", "W R4 G4", ["R4 G4 W"]],
])("a %s from the loose cards %s can be laid as %j", ([kind, written, orders]) => {
  expect(arrangements({ kind, size: 4 }, cards(written)).map(faces)).toEqual(orders);
});
