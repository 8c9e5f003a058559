import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { playOut } from "#tests/support/play-out.ts";
import { plainMove } from "../testing/plain-player.ts";
import { afterMoves, everyCard, phase, position } from "../testing/position.ts";
import { number8 } from "./game.ts";
import { layMove } from "./moves.ts";
import {
  CLASSIC_PHASES,
  flawIn,
  KINDS,
  QUICK_PHASES,
  STANDARD_PHASES,
  standardNumber,
} from "./phases.ts";

const accepts = (phases) =>
  number8.options.safeParse({ keepScore: false, undo: false, phases }).success;

test.for([
  ["", "no-groups"],
  ["s3 r1", "group-too-small"],
  ["r13", "run-too-long"],
  ["r12", "too-many-cards"],
  ["s4 s4 c4", "too-many-cards"],
])("a table cannot be opened with the phase “%s”: %s", ([written, code]) => {
  expect(flawIn(phase(written)).code).toBe(code);
  expect(accepts([phase("s3"), phase(written)])).toBe(false);
});

test("a list has one to twelve phases, of whole cards and known kinds", () => {
  const lists = [0, 1, 12, 13].map((length) => Array(length).fill(phase("s11")));
  expect(lists.map(accepts)).toEqual([false, true, true, false]);
  expect([[[{ kind: "set", size: 2.5 }]], [[{ kind: "pair", size: 2 }]]].some(accepts)).toBe(false);
  expect([STANDARD_PHASES, QUICK_PHASES, CLASSIC_PHASES].every(accepts)).toBe(true);
});

test("a standard phase is known wherever it stands, and whatever the order of its groups", () => {
  const none = undefined;
  expect(CLASSIC_PHASES.map(standardNumber)).toEqual([1, 2, 6, none, 3, none, 7, 4, none, none]);
});

test("laying down a phase of eleven cards is going out", () => {
  const hands = ["R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 W", "B1"];
  const start = position({ hands, phases: [phase("r11"), phase("s3")], drawn: true });
  const { stage } = afterMoves(start, layMove([start.round.hands[0]]));
  expect(stage.summary.ending).toEqual({ kind: "went-out", seat: 0 });
});

const need = fc.record({ kind: fc.constantFrom(...KINDS), size: fc.integer({ min: 2, max: 7 }) });
const possible = fc.array(need, { minLength: 1, maxLength: 5 }).filter((each) => !flawIn(each));
const bot = async (view, random) => ({ move: plainMove(view, random) });

function checkPack(state) {
  const cards = everyCard(state);
  if (cards.length !== 108 || new Set(cards).size !== 108) throw new Error("A card went astray");
}

test("games of random lists and events end, with 108 cards throughout, and replay", async () => {
  const met = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.record({
        phases: fc.array(possible, { minLength: 1, maxLength: 4 }),
        twists: fc.constantFrom(true, true, false),
        keepScore: fc.boolean(),
        undo: fc.constant(false),
      }),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      async (options, seats, seed) => {
        const afterMove = (state) => checkPack(state) ?? met.add(state.round.twist);
        const game = { options, seats, seed, bot, afterMove, limit: 20_000 };
        const { state, journal } = await playOut(number8, game);
        const [winner] = number8.outcome(state).winners;
        expect(state.standings[winner].completed).toBe(options.phases.length);
        expect(replay(number8, journal).value).toEqual(state);
      },
    ),
    { seed: 8, numRuns: 30 },
  );
  expect(met.size).toBe(9);
});

test.for(["s11", "c11", "r11", "s2", "r2", "s2 r2 c2 r2 s3"])(
  "a game of the extreme phase %s ends",
  async (written) => {
    const options = { phases: [phase(written)], twists: true, keepScore: true, undo: false };
    const game = { options, seats: 2, seed: 1, bot, afterMove: checkPack, limit: 20_000 };
    expect((await playOut(number8, game)).state.stage.kind).toBe("over");
  },
);
