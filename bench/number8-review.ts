// Checks that Number 8's review is fair: that luck owes nothing to skill, and mistakes owe it all.

import { hashText } from "#engine/random.ts";
import type { Strategy } from "#games/number8/bots/choice.ts";
import { thinkEasy } from "#games/number8/bots/easy.ts";
import { thinkHard } from "#games/number8/bots/hard/hard.ts";
import { LEVELS, type Level } from "#games/number8/bots/levels.ts";
import { thinkMedium } from "#games/number8/bots/medium.ts";
import { luckOf } from "#games/number8/review/luck.ts";
import { playOf } from "#games/number8/review/mistakes.ts";
import { roundsIn } from "#games/number8/review/rounds.ts";
import { goodCards, type Luck, sumOf } from "#games/number8/review/tally.ts";
import { startGame } from "#games/number8/rules/state.ts";
import { playOut } from "#games/number8/testing/journals.ts";
import { percent, type Report } from "./report.ts";

const STRATEGIES: Record<Level, Strategy> = {
  easy: thinkEasy,
  medium: thinkMedium,
  hard: thinkHard,
};

/** Games with a seat of each level, every other one with Events, and games of two equal players. */
const GAMES = { mixed: 150, equal: 500 } as const;
const FIFTHS = 5;

export async function benchNumber8Review(): Promise<Report> {
  const mixed = Array.from({ length: GAMES.mixed }, (_, game) => reviewMixedGame(game)).flat();
  const levels = LEVELS.map((level) => {
    const seats = mixed.filter((seat) => seat.level === level);
    const rounds = seats.flatMap((seat) => seat.rounds);
    return {
      level,
      luckPerRound: estimate(rounds.map(({ luck }) => goodCards(luck))),
      handsBeaten: estimate(rounds.map(({ luck }) => luck.handsBeaten)),
      mistakesPerRound: estimate(rounds.map(({ mistakes }) => mistakes)),
      cpuMsPerGame: estimate(seats.map(({ cpuMs }) => cpuMs)).mean,
    };
  });
  const deals = mixed.flatMap(({ rounds }) => rounds.map(({ luck }) => luck.handsBeaten));
  const dealsByFifth = Array.from(
    { length: FIFTHS },
    (_, fifth) =>
      deals.filter((share) => Math.floor(share * FIFTHS) === fifth).length / deals.length,
  );
  const equal = Array.from({ length: GAMES.equal }, (_, game) => luckierWins(game));
  const luckierWinsGame = estimate(equal.map(({ game }) => Number(game)));
  const luckierWinsRound = estimate(equal.flatMap(({ rounds }) => rounds.map(Number)));

  const byLevel = levels.flatMap(({ level, ...figures }) => [
    [`${level}: good cards a round`, { measured: plain(figures.luckPerRound), target: "0" }],
    [`${level}: hands that a deal beats`, { measured: share(figures.handsBeaten), target: "50%" }],
    [`${level}: mistakes a round`, { measured: plain(figures.mistakesPerRound) }],
    [`${level}: reviewing a game's moves`, { measured: `${figures.cpuMsPerGame.toFixed(0)} ms` }],
  ]);
  return {
    rows: {
      ...Object.fromEntries(byLevel),
      "deals in each fifth": { measured: dealsByFifth.map(percent).join(" "), target: "20% each" },
      "the luckier of two equals wins the round": { measured: share(luckierWinsRound) },
      "the luckier of two equals wins the game": { measured: share(luckierWinsGame) },
    },
    figures: { levels, deals: deals.length, dealsByFifth, luckierWinsRound, luckierWinsGame },
  };
}

interface ReviewedSeat {
  readonly level: Level;
  readonly rounds: readonly { readonly luck: Luck; readonly mistakes: number }[];
  readonly cpuMs: number;
}

function reviewMixedGame(game: number): ReviewedSeat[] {
  const shift = game % LEVELS.length;
  const seated = [...LEVELS.slice(shift), ...LEVELS.slice(0, shift)];
  const options = { keepScore: false, undo: false, twists: game % 2 === 1 };
  const start = startGame(options, seated.length, hashText(`review mixed ${game}`));
  const { journal, end } = playOut(start, { players: seated.map((level) => STRATEGIES[level]) });
  const played = roundsIn(journal, end.roundNumber) ?? [];
  const lucks = played.map(luckOf);
  return seated.map((level, seat) => {
    const before = process.cpuUsage();
    const plays = played.map((round) => playOf(round, seat));
    const { user, system } = process.cpuUsage(before);
    const rounds = plays.map(({ mistakes }, round) => ({
      luck: lucks[round]?.seats[seat] ?? sumOf([]),
      mistakes: mistakes.length,
    }));
    return { level, rounds, cpuMs: (user + system) / 1000 };
  });
}

/** Whether the luckier of two Medium players won the game, and each round. */
function luckierWins(game: number): { game: boolean; rounds: boolean[] } {
  const start = startGame({ keepScore: false, undo: false }, 2, hashText(`review equal ${game}`));
  const { journal, end } = playOut(start, { players: [thinkMedium, thinkMedium] });
  const rounds = (roundsIn(journal, end.roundNumber) ?? []).map((round) => {
    const [first = 0, second = 0] = luckOf(round).seats.map((luck) => luck && goodCards(luck));
    return { lead: first - second, out: round.winner };
  });
  const luckier = (lead: number): number => (lead > 0 ? 0 : 1);
  const lead = rounds.reduce((sum, round) => sum + round.lead, 0);
  return {
    game: end.stage.kind === "over" && end.stage.winner === luckier(lead),
    rounds: rounds.map((round) => round.out === luckier(round.lead)),
  };
}

interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

function estimate(values: readonly number[]): Estimate {
  const { length } = values;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / length) };
}

function plain({ mean, margin }: Estimate): string {
  return `${mean.toFixed(3)} ± ${margin.toFixed(3)}`;
}

function share({ mean, margin }: Estimate): string {
  return `${percent(mean)} ± ${percent(margin)}`;
}
