import { PLAIN_RULES } from "#games/battlewords/boards/rules-choice.ts";
import { LEAST_LUCK } from "#games/battlewords/server/luck/luck.ts";
import type { Report } from "../report.ts";
import { quantile } from "../server/load.ts";
import { buildIfNeeded } from "../server/rumpus.ts";
import { makeCalculatingCheat, namesAfter } from "./cheats.ts";
import { ENDINGS, measureEndings } from "./endings.ts";
import { deal, type Judged, playHonestly, playOut, VARIANTS } from "./games.ts";
import { HONEST_PLAYERS } from "./players.ts";

/** Each person plays this many boards of every variant. */
const BOARDS = 8;
/** The solver is slow, so it plays one board in this many. */
const SOLVER_STEP = 13;
const DAILIES = 100;

/** Whether the luck rule spares honest players, catches cheats, and holds up no other table. */
export async function benchLuck(): Promise<Report> {
  await buildIfNeeded();
  const parts = { honest: benchHonest(), cheats: benchCheats(), endings: await benchEndings() };
  return {
    rows: Object.assign({}, ...Object.values(parts).map(({ rows }) => rows)),
    figures: Object.fromEntries(
      Object.entries(parts).map(([name, { figures }]) => [name, figures]),
    ),
  };
}

function benchHonest(): Report {
  console.error("Playing honest games…");
  const boards = VARIANTS.flatMap((variant, index) =>
    Array.from({ length: BOARDS }, (_, board) => deal(variant, `${index} ${board}`)),
  );
  const byPlayer = Object.entries(HONEST_PLAYERS).map(([name, player]) => {
    const played = boards.filter((_, index) => name !== "solver" || index % SOLVER_STEP === 0);
    const games = played.map((board, index) => playHonestly(board, player, `${name} ${index}`));
    return { name, games };
  });
  const all = byPlayer.flatMap(({ games }) => games);
  const times = all.map(({ checkMillis }) => checkMillis);
  const check = { meanMs: mean(times), p99Ms: quantile(times, 0.99), worstMs: Math.max(...times) };
  const players = byPlayer.map(({ name, games }) => [name, summarize(games)] as const);
  return {
    figures: { ...summarize(all), check, players: Object.fromEntries(players) },
    rows: {
      [`Honest, in ${VARIANTS.length} variants`]: {
        measured: describe(summarize(all)),
        target: "none refused",
      },
      ...Object.fromEntries(
        players.map(([name, each]) => [`Honest: ${name}`, { measured: describe(each) }]),
      ),
      "A check's processor time": {
        measured: `mean ${check.meanMs.toFixed(1)} ms, p99 ${check.p99Ms.toFixed(0)} ms, worst ${check.worstMs.toFixed(0)} ms`,
      },
    },
  };
}

function benchCheats(): Report {
  console.error("Playing with the words known…");
  const everyVariant = VARIANTS.map((variant, index) => deal(variant, `cheat ${index}`));
  const dailies = Array.from({ length: DAILIES }, (_, index) =>
    deal(PLAIN_RULES, `daily ${index}`),
  );
  const classic = everyVariant.filter(({ variant }) => variant.mode === "classic");
  const tooEasy = everyVariant.filter(({ variant }) => variant.mode === "too-easy");
  const games = {
    "Daily, named at once": dailies.map((board) => playOut(board, namesAfter(0))),
    "Classic mode, named at once": classic.map((board) => playOut(board, namesAfter(0))),
    "Too Easy, named at once": tooEasy.map((board) => playOut(board, namesAfter(0))),
    "Daily, named after 1 letter each": dailies.map((board) => playOut(board, namesAfter(1))),
    "Daily, named after 2 letters each": dailies.map((board) => playOut(board, namesAfter(2))),
    "Daily, named after 3 letters each": dailies.map((board) => playOut(board, namesAfter(3))),
    "Daily, a cheat who runs the model": dailies.map((board) =>
      playOut(board, makeCalculatingCheat()),
    ),
    "Daily, the honest solver": dailies.map((board) =>
      playHonestly(board, HONEST_PLAYERS.solver, ""),
    ),
  };
  const summaries = Object.entries(games).map(([name, each]) => [name, summarize(each)] as const);
  return {
    figures: Object.fromEntries(summaries),
    rows: Object.fromEntries(summaries.map(([name, each]) => [name, { measured: describe(each) }])),
  };
}

async function benchEndings(): Promise<Report> {
  console.error("Ending games at once…");
  const { checked, unchecked } = await measureEndings();
  const compare = (figure: keyof typeof checked): { measured: string } => ({
    measured: `${checked[figure].toFixed(1)} ms, and ${unchecked[figure].toFixed(1)} unchecked (×${(checked[figure] / unchecked[figure]).toFixed(2)})`,
  });
  return {
    figures: { checked, unchecked },
    rows: {
      [`${ENDINGS} endings at once: all answered`]: compare("endingsMs"),
      "Other tables' moves meanwhile: median": compare("p50Ms"),
      "Other tables' moves meanwhile: p99": compare("p99Ms"),
    },
  };
}

interface Summary {
  readonly games: number;
  readonly refused: number;
  /** The chance of the least likely game. */
  readonly luckiest: number;
  readonly meanScore: number;
}

function summarize(games: readonly Judged[]): Summary {
  return {
    games: games.length,
    refused: games.filter(({ luck }) => luck < LEAST_LUCK).length,
    luckiest: Math.min(...games.map(({ luck }) => luck)),
    meanScore: mean(games.map(({ score }) => score)),
  };
}

function describe({ games, refused, luckiest, meanScore }: Summary): string {
  const odds = `1 in 10^${(-Math.log10(luckiest)).toFixed(1)}`;
  return `${refused} of ${games} refused, luckiest ${odds}, ${meanScore.toFixed(1)} points`;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
