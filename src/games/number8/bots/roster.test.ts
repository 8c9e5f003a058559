import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { deepFreeze, playOut } from "#tests/support/play-out.ts";
import { PACK } from "../rules/cards.ts";
import { number8 } from "../rules/game.ts";
import { flawIn, KINDS, QUICK_PHASES } from "../rules/phases.ts";
import { dealRound } from "../rules/round.ts";
import { TWISTS } from "../rules/twists.ts";
import { afterMoves } from "../testing/position.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { botName, LEVELS } from "./levels.ts";
import { standInBot } from "./medium.ts";
import { findBot } from "./roster.ts";

const CAST = Object.keys(HABIT_OF);
const chance = (label) => new Random({ seed: hashText(`${label}`) });

/** Throws if a bot's move is refused, or if the game drags on. */
async function winnerAmong(names, seed, phases) {
  const { state } = await playOut(number8, {
    options: { keepScore: false, undo: false, phases },
    seats: names.length,
    seed,
    limit: 5000,
    bot: (view, random, stop) => findBot(names[view.seat])(view, random, stop),
  });
  return names[state.stage.winner];
}

test("no two characters share a habit", () => {
  expect(new Set(Object.values(HABIT_OF)).size).toBe(12);
});

test("the stand-in is found, and an unknown bot is not", () => {
  expect(findBot("stand-in")).toBe(standInBot);
  expect(["hard", "hard:nobody", "constructor"].filter(findBot)).toEqual([]);
});

test.for([
  ["hard", "easy", 4],
  ["medium", "easy", 10],
])("%s beats %s, over the same deals from both seats", async ([better, worse, deals]) => {
  let wins = 0;
  for (let deal = 0; deal < deals; deal++) {
    const pair = [better, worse].map((level) => botName(level, CAST[deal]));
    for (const names of [pair, pair.toReversed()]) {
      if ((await winnerAmong(names, `deal ${deal}`, QUICK_PHASES)) === pair[0]) wins++;
    }
  }
  expect(wins).toBeGreaterThan(deals);
});

test.for(LEVELS)("%s games end, for every character and size of table", async (level) => {
  const phases = QUICK_PHASES.slice(0, 2);
  for (const [i, character] of CAST.entries()) {
    // A table that shares one habit is the likeliest to go round in circles.
    const names = new Array(2 + (i % 5)).fill(botName(level, character));
    const winner = await winnerAmong(names, `${level} ${character}`, phases);
    expect(winner).toBe(names[0]);
  }
});

const anyPhase = fc
  .array(fc.record({ kind: fc.constantFrom(...KINDS), size: fc.integer({ min: 2, max: 7 }) }), {
    minLength: 1,
    maxLength: 5,
  })
  .filter((phase) => !flawIn(phase));

const anyBot = fc.tuple(fc.constantFrom(...LEVELS, "hard"), fc.constantFrom(...CAST));

const anyTable = fc.record({
  phase: anyPhase,
  bots: fc.array(anyBot, { minLength: 2, maxLength: 6 }),
  keepScore: fc.boolean(),
  seed: fc.nat(),
});

/** Plays up to forty moves of a round, and shows each position to `look` first. */
async function playSome({ phase, bots, keepScore, seed }, twist, look = async () => {}) {
  const options = { keepScore, undo: false, phases: [phase, phase] };
  const start = number8.setup(options, bots.length, hashText(`${seed}`));
  const random = chance(seed);
  const deal = { ...start.round, seats: bots.length, pack: random.shuffle(PACK), twist };
  let state = { ...start, round: dealRound(deal) };
  let moves = 0;
  for (; moves < 40 && state.stage.kind === "playing"; moves++) {
    const { seat } = state.round.turn;
    const bot = findBot(botName(...bots[seat]));
    await look(state, bot);
    state = afterMoves(state, (await bot(deepFreeze(number8.view(state, seat)), random)).move);
  }
  return moves;
}

test.for([undefined, ...TWISTS])("every move is legal with any phase, under %s", async (twist) => {
  await fc.assert(
    fc.asyncProperty(anyTable, async (table) => (await playSome(table, twist)) > 0),
    { seed: TWISTS.indexOf(twist) + 1, numRuns: 8 },
  );
});

test("a move depends on the view and the chance given, and on nothing played before", async () => {
  const asked = [];
  const ask = (bot, view) => bot(view, chance("same"));
  for (const table of fc.sample(anyTable, { seed: 8, numRuns: 3 })) {
    await playSome(table, undefined, async (state, bot) => {
      const view = number8.view(state, state.round.turn.seat);
      asked.push({ bot, sent: JSON.stringify(view), answer: await ask(bot, view) });
    });
  }
  expect(asked.length).toBeGreaterThan(20);
  for (const { bot, sent, answer } of asked.toReversed()) {
    expect(await ask(bot, JSON.parse(sent))).toEqual(answer);
  }
});
