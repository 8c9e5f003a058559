import { expect, test } from "vitest";
import { PACK } from "../../../rules/cards.ts";
import { STANDARD_PHASES } from "../../../rules/phases.ts";
import { cards, faces, group } from "../../../testing/position.ts";
import { makeDraft, placeCard, toggleCard, withWildMoved } from "./draft.ts";

const pack = [...PACK];
const draft = makeDraft(STANDARD_PHASES[1], [
  group("run R4 G5 B6 W", pack),
  group("set R8 G8 B8", pack),
]);
const [eight, seven] = cards("Y8 Y7", pack);
const rows = (shown) => shown.rows.map((row) => faces(row.cards));

test("a card that fits two groups goes to the active one", () => {
  expect(rows(toggleCard(draft, eight))).toEqual(["R4 G5 B6 W Y8", "R8 G8 B8"]);
  expect(rows(toggleCard({ ...draft, active: 1 }, eight))).toEqual(["R4 G5 B6 W", "R8 G8 B8 Y8"]);
});

test("a card that fits only another group goes there, and the Wild makes way", () => {
  expect(rows(toggleCard({ ...draft, active: 1 }, seven))).toEqual(["R4 G5 B6 Y7 W", "R8 G8 B8"]);
});

test("a spare Wild moves from end to end, and one that fills a gap stays", () => {
  expect(rows(withWildMoved(draft))[0]).toBe("W R4 G5 B6");
  expect(rows(withWildMoved(withWildMoved(draft)))[0]).toBe("R4 G5 B6 W");
  expect(withWildMoved(toggleCard(draft, eight))).toBeUndefined();
});

test("a card placed in a row leaves the other, and is never there twice", () => {
  const moved = placeCard(placeCard(draft, eight, 0), eight, 1);
  expect(rows(moved)).toEqual(["R4 G5 B6 W", "R8 G8 B8 Y8"]);
  expect(placeCard(moved, eight, 1)).toEqual(moved);
});
