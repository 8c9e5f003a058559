import { expect, test } from "vitest";
import { number8 } from "../rules/game.ts";
import { cards, position } from "../testing/position.ts";
import { chooseMove } from "./medium.ts";

const choice = (wanted, events = []) =>
  chooseMove({ ...number8.view(position(wanted), 0), events });
const PAIRS = "R1 G1 R2 G2";

test.for([
  ["B2", "discard"],
  ["W", "discard"],
  ["B9", "deck"],
  ["S", "deck"],
])("holding two pairs, with %s on the pile, it draws from the %s", ([discards, from]) => {
  expect(choice({ hands: [PAIRS, "B1"], discards })).toEqual({ type: "draw", from });
});

test("after laying down it takes only what will hit", () => {
  const down = { hands: ["R1 G1", "B1"], laid: [["set R5 G5 B5"]] };
  expect(choice({ ...down, discards: "Y5" }).from).toBe("discard");
  expect(choice({ ...down, discards: "Y1" }).from).toBe("deck");
});

test("it lays down as soon as it can", () => {
  expect(choice({ hands: [`${PAIRS} W W R9`, "B1"], drawn: true }).type).toBe("lay");
});

test("it keeps its phase and its Wilds", () => {
  expect(choice({ hands: [`${PAIRS} W R9`, "B1"], drawn: true }).card).toBe("red-9-1");
});

test("it keeps a card that will hit", () => {
  const laid = [[], [], ["set G12 B12 W"]];
  expect(choice({ hands: [`${PAIRS} R12 R9`, "B1", "B2"], laid, drawn: true }).card).toBe(
    "red-9-1",
  );
});

test("it does not notice what the next player takes", () => {
  const wanted = { hands: [`${PAIRS} R12 R9`, "B12"], discards: "Y7", drawn: true };
  expect(choice(wanted, [{ type: "took", seat: 1, card: cards("B12")[0] }]).card).toBe("red-12-1");
});

test("it skips the leader", () => {
  const wanted = { hands: ["S R1", "B1", "B2", "B3"], completed: [5, 1, 4, 2], drawn: true };
  expect(choice(wanted)).toEqual({ type: "discard", card: "skip-1", target: 2 });
});
