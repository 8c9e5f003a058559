import { expect, test } from "vitest";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import { phase } from "../../testing/position.ts";
import { gradeOf, measure } from "./difficulty.ts";

const measured = (wanted) => [...measure(wanted)].at(-1);

// From the table published with jrizxos/Monte-Carlo-for-Phase-10.
test.for([
  [1, 0.183],
  [2, 0.298],
  [3, 0.065],
  [4, 0.028],
  [6, 0.053],
  [7, 0.0033],
])("standard phase %i is dealt whole about %f of the time", ([number, known]) => {
  const standardError = Math.sqrt((known * (1 - known)) / 2000);
  const { dealt } = measured(STANDARD_PHASES[number - 1]);
  expect(Math.abs(dealt - known)).toBeLessThan(2 * standardError);
});

test("phases that no deal can hold are still told apart", () => {
  const [run, colour] = ["r11", "c11"].map((written) => measured(phase(written)));
  expect([run.dealt, colour.dealt]).toEqual([0, 0]);
  expect([gradeOf(run), gradeOf(colour), gradeOf(measured(phase("s2")))]).toEqual([4, 5, 1]);
});
