import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../../rules/game.ts";
import { position } from "../../testing/position.ts";
import { certainly, forecast } from "./forecast.ts";
import { Race } from "./race.ts";
import { estimateTable } from "./table-estimate.ts";

const OWN = "R1 G1 B1 R2 R3 R4 R6 R8 R9 R10 R11";
const FULL = ["Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10", "B2 B3 B4 B6 B7 B8 B9 B10 B11 B12"];
const DOWN = ["set R5 G5 B5"];

function raceIn(moment) {
  const view = number8.view(position({ hands: [OWN, ...FULL], drawn: true, ...moment }), 0);
  return new Race(view, estimateTable(view, new Random({ seed: hashText("race") })));
}

const RUNNER = {
  lacks: certainly(1),
  spare: 1,
  collects: 0.5,
  hits: 0.5,
  turnsLost: 0,
  isFed: false,
  stakes: { forLaying: 1, forGoingOut: 0 },
};

test("a forecast has the odds that can be worked out by hand", () => {
  const { gains, goesOut } = forecast(RUNNER);
  expect(gains.slice(0, 3)).toEqual([1 / 2, 1 / 4, 1 / 8]);
  // Laying down leaves two cards, and it is out at once unless neither hits.
  expect(goesOut.slice(0, 2)).toEqual([3 / 8, 3 / 16 + 1 / 16]);
});

test("a lost turn puts a forecast off, and a card that is handed over is sure to come", () => {
  expect(forecast({ ...RUNNER, turnsLost: 1, isFed: true }).gains.slice(0, 3)).toEqual([0, 1, 0]);
});

test("delaying an only rival is worth about a turn, and one of two about half", () => {
  expect(raceIn({ hands: [OWN, FULL[0]] }).gainOfDelaying(1)).toBeCloseTo(1, 0);
  expect(raceIn({}).gainOfDelaying(1)).toBeLessThan(0.75);
});

test("a rival matters more the nearer they are to winning", () => {
  const race = raceIn({ completed: [5, 1, 7] });
  expect(race.gainOfDelaying(2)).toBeGreaterThan(5 * race.gainOfDelaying(1));
});

test("helping a rival out is bad, unless it stops another from winning the game", () => {
  const moment = { hands: [OWN, "G12", FULL[1]], laid: [[], DOWN] };
  expect(raceIn({ ...moment, completed: [0, 0, 0] }).costOfFeeding(1)).toBeGreaterThan(0);
  expect(raceIn({ ...moment, completed: [0, 0, 7] }).costOfFeeding(1)).toBeLessThan(0);
});

test("going out matters only if it holds somebody back, or is rewarded", () => {
  const last = { hands: [OWN, "G12 G11 G10"], laid: [[], DOWN] };
  expect(raceIn({}).gainOfShedding()).toBeGreaterThan(0);
  expect(raceIn({ completed: [7, 0, 0] }).gainOfShedding()).toBe(0);
  expect(raceIn(last).gainOfShedding()).toBeCloseTo(0);
  expect(raceIn({ ...last, keepScore: true }).gainOfShedding()).toBeGreaterThan(0.1);
});
