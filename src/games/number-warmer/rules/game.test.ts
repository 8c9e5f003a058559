import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { hashText } from "#engine/random.ts";
import {
  bytesSentTo,
  deepFreeze,
  expectSameBytesForWatcher,
  playOut,
} from "#tests/support/play-out.ts";
import { sparky } from "../bots/sparky.ts";
import { stillPossible, trickyChances } from "./clues.ts";
import { numberWarmer as game, MOST_GUESSES } from "./game.ts";

const deal = (label, tricky = false) => game.setup({ tricky }, 2, hashText(`${label}`));
const attempt = (state, guess) => game.play(state, game.waitingFor(state)[0], { guess }, 0);
const after = (state, ...guesses) =>
  guesses.reduce((now, guess) => attempt(now, guess).value, state);

test("the coin and the mystery number are fair", () => {
  const deals = Array.from({ length: 4000 }, (_, label) => deal(label));
  expect(deals.filter(({ first }) => first === 0).length / deals.length).toBeCloseTo(0.5, 1);
  const numbers = [...new Set(deals.map(({ mystery }) => mystery))];
  expect([numbers.length, Math.min(...numbers), Math.max(...numbers)]).toEqual([100, 1, 100]);
});

test("players alternate, and whoever finds the number wins and sees the seed", () => {
  const state = after({ ...deal(1), first: 1, mystery: 30 }, 10, 20, 30);
  expect(state.guesses.map(({ seat }) => seat)).toEqual([1, 0, 1]);
  expect(game.outcome(state)).toEqual({ winners: [1] });
  expect(game.view(state).revealed).toEqual({ path: [30, 30, 30], seed: hashText("1") });
  expect(game.play(state, 0, { guess: 5 }, 0).refusal.code).toBe("game-over");
});

test.each([
  [0, "not-a-guess"],
  [101, "not-a-guess"],
  [4.5, "not-a-guess"],
  [10, "already-guessed"],
])("%s is refused as %s", (guess, code) => {
  expect(attempt(after({ ...deal(1), mystery: 30 }, 10), guess).refusal.code).toBe(code);
});

test("a tricky number is judged where it stands, then steps, and may be guessed again", () => {
  const state = after({ ...deal(1, true), mystery: 1 }, 2);
  expect(state).toMatchObject({ mystery: 2, guesses: [{ verdict: "FIRST GUESS" }] });
  expect(game.view(after(state, 2)).revealed.path).toEqual([1, 2]);
});

test("a tricky number that dodges 500 guesses makes a draw, and never leaves 1–100", () => {
  let state = { ...deal(2, true), mystery: 100 };
  while (!game.outcome(state)) state = after(state, state.mystery === 1 ? 2 : 1);
  expect(state.guesses).toHaveLength(MOST_GUESSES);
  expect(game.outcome(state)).toEqual({ winners: [] });
  expect(Math.max(...state.path)).toBe(100);
  const steps = state.path.slice(1).map((at, i) => at - state.path[i]);
  expect(new Set(steps)).toEqual(new Set([-1, 1]));
});

test("2,000 games between bots all end, and replay from their journals", async () => {
  for (let seed = 0; seed < 2000; seed++) {
    const tricky = seed % 4 === 0;
    const { state, journal } = await playOut(game, {
      options: { tricky },
      seats: 2,
      seed,
      bot: sparky,
      limit: tricky ? MOST_GUESSES : 100,
      afterMove: deepFreeze,
    });
    expect(replay(game, JSON.parse(JSON.stringify(journal))).value).toEqual(state);
  }
});

const anyMoves = fc.array(
  fc.record({
    seat: fc.integer({ min: 0, max: 1 }),
    move: fc.record({
      guess: fc.oneof(fc.integer({ min: -2, max: 103 }), fc.constantFrom(7, 7.5)),
    }),
  }),
  { maxLength: 14 },
);

function afterAll(start, moves) {
  return moves.reduce(
    (state, { seat, move }) => game.play(deepFreeze(state), seat, move, 0).value ?? state,
    start,
  );
}

test("a refused move changes nothing, and the clues never rule out the truth", () => {
  const property = fc.property(fc.nat(), fc.boolean(), anyMoves, (label, tricky, moves) => {
    const start = deal(label, tricky);
    const state = afterAll(start, moves);
    const accepted = state.guesses.map(({ seat, number }) => ({ seat, move: { guess: number } }));
    expect(afterAll(start, accepted)).toEqual(state);
    if (game.outcome(state)) return;
    const possible = tricky
      ? [...trickyChances(state.guesses).keys()]
      : stillPossible(state.guesses);
    expect(possible).toContain(state.mystery);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("games that differ only in their secrets send a seat, or a watcher, the same bytes", async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.boolean(),
    anyMoves,
    async (label, tricky, moves) => {
      const one = deal(label, tricky);
      const ended = afterAll(one, moves);
      fc.pre(!game.outcome(ended));
      const verdicts = JSON.stringify(ended.guesses);
      const other = Array.from({ length: 40 }, (_, i) => ({
        ...deal(`twin ${i}`, tricky),
        first: one.first,
      }))
        .filter(({ mystery }) => mystery !== one.mystery)
        .find((twin) => JSON.stringify(afterAll(twin, moves).guesses) === verdicts);
      fc.pre(other !== undefined);
      for (const seat of [0, 1]) {
        const sent = (state) =>
          bytesSentTo(game, { state, options: { tricky }, seats: 2, seat, moves });
        expect(await sent(other)).toBe(await sent(one));
      }
      const shared = { options: { tricky }, seats: 2, moves };
      await expectSameBytesForWatcher(game, shared, { state: one }, { state: other });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
