import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../rules/game.ts";
import { cards, position } from "../testing/position.ts";
import { talkAbout } from "./talk.ts";

const DRAW = { type: "draw", from: "deck" };
const THROW = { type: "discard", card: "red-1-1" };
const FULL = "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10";
const threw = (seat, target?) => ({ type: "threw", seat, card: cards("S")[0], target });
const ALWAYS = { below: () => 0 };

function viewOf({ hands = ["R1 R2 R3", FULL], events = [threw(0)], roundNumber = 2, ...rest }) {
  return { ...number8.view(position({ hands, ...rest }), 0), events, roundNumber };
}

test.for([
  [{ code: "greeting" }, { events: [], roundNumber: 1 }, DRAW],
  [{ code: "leading" }, { events: [], completed: [3, 1] }, DRAW],
  [{ code: "trailing" }, { events: [], completed: [1, 3] }, DRAW],
  [undefined, { events: [], completed: [2, 1] }, DRAW],
  [{ code: "takes-discard" }, {}, { type: "draw", from: "discard" }],
  [{ code: "lays-down" }, {}, { type: "lay", groups: [] }],
  [{ code: "skips", data: { seat: 1 } }, {}, { ...THROW, target: 1 }],
  [{ code: "was-skipped", data: { seat: 1 } }, { events: [threw(0), threw(1, 0)] }, DRAW],
  [undefined, { events: [threw(1, 0), threw(0)] }, DRAW],
  [{ code: "worried", data: { seat: 1 } }, { hands: ["R1 R2 R3", "Y1"] }, DRAW],
  [{ code: "stuck" }, { events: new Array(9).fill(threw(0)) }, DRAW],
  [{ code: "goes-out" }, { hands: ["R1", FULL] }, THROW],
  [undefined, {}, THROW],
])("it remarks %j", ([talk, moment, move]) => {
  expect(talkAbout(viewOf(moment), move, false, ALWAYS)).toEqual(talk);
});

test("a habit is remarked on now and then, but going out comes first", () => {
  const random = new Random({ seed: hashText("talk") });
  const view = viewOf({});
  const said = Array.from({ length: 200 }, () => talkAbout(view, THROW, true, random)?.code);
  expect(new Set(said)).toEqual(new Set(["habit", undefined]));
  expect(said.filter(Boolean).length).toBeLessThan(40);
  expect(talkAbout(viewOf({ hands: ["R1", FULL] }), THROW, true, ALWAYS).code).toBe("goes-out");
});
