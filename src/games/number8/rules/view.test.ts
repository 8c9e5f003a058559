import { expect, test } from "vitest";
import { afterMoves, faces, position } from "../testing/position.ts";
import { number8 } from "./game.ts";

const drawn = afterMoves(position({ hands: ["R1", "B1"], deck: "G5" }), {
  type: "draw",
  from: "deck",
});

test("a seat sees its own hand, and an onlooker none", () => {
  const hands = [0, 1, undefined].map((seat) => faces(number8.view(drawn, seat).hand));
  expect(hands).toEqual(["R1 G5", "B1", ""]);
});

test("only the seat that drew a card is told which", () => {
  expect(number8.view(drawn, 0).events[0].card.id).toBe("green-5-1");
  expect(number8.view(drawn, 1).events).toStrictEqual([{ type: "drew", seat: 0 }]);
});

test("the seed is shown when the game ends, and not before", () => {
  const { seed } = drawn.round.cursor;
  const last = { hands: ["R1", "B1"], laid: [["set R5 G5"]], completed: [7], drawn: true };
  const over = afterMoves(position({ ...last, keepScore: true }), {
    type: "discard",
    card: "red-1-1",
  });
  expect(JSON.stringify(number8.view(drawn, 0))).not.toContain(seed);
  expect(number8.view(over, 0).seed).toBe(seed);
});
