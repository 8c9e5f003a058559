import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../rules/game.ts";
import { position } from "../testing/position.ts";
import { cheapest } from "./choice.ts";
import { thinkEasy } from "./easy.ts";

const choice = (wanted) =>
  cheapest(thinkEasy(number8.view(position(wanted), 0), new Random({ seed: hashText("easy") })))
    .move;

test.for([
  ["W", "discard"],
  ["B1", "deck"],
])("with three 5s and two 1s, and %s on the pile, it draws from the %s", ([discards, from]) => {
  expect(choice({ hands: ["R5 G5 B5 R1 G1 R9", "Y3"], discards }).from).toBe(from);
});

test("while it collects its run, it throws from the set that it will need next", () => {
  const wanted = { hands: ["R1 G2 B3 R9 G9", "Y3"], completed: [1, 0], drawn: true };
  expect(choice(wanted).card).toMatch(/-9-/);
});

test("it lays down as soon as it can", () => {
  expect(choice({ hands: ["R1 G1 W R2 G2 B2 R9", "Y3"], drawn: true }).type).toBe("lay");
});

test("it hits on its own groups, and overlooks the others", () => {
  const laid = [["set R5 G5 B5"], ["set R7 G7 B7"]];
  expect(choice({ hands: ["Y5 R1 R2", "Y3"], laid, drawn: true }).type).toBe("hit");
  expect(choice({ hands: ["Y7 R1 R2", "Y3"], laid, drawn: true }).type).toBe("discard");
});
