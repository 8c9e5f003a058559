import { hashText, Random } from "#engine/random.ts";
import { LEVELS, type Level } from "#games/number8/bots/levels.ts";
import { DISTRICTS, STOPS, type Stop } from "#games/number8/tour/stops.ts";
import { playOnEveryCore } from "../cores.ts";
import { CAST } from "../number8/schedule.ts";
import { describeRate, type Rate, rateOf, sum } from "../rates.ts";
import type { Report } from "../report.ts";
import type { Visit, VisitResult } from "./visit.ts";

/** Games at each stop. Easy stands for a child, Medium for a casual player and Hard for a good one. */
const GAMES: Record<Level, number> = { easy: 120, medium: 480, hard: 60 };

interface Figures {
  readonly wins: Rate;
  /** The share of games that earned each star, by its feat. */
  readonly stars: Record<string, number>;
  readonly allStars: number;
  readonly rounds: number;
  readonly turns: number;
  readonly minutes: number;
}

/** How hard and how long each stop is. The cast take turns in the player's seat, so no habit counts. */
export async function benchTour(): Promise<Report> {
  const visits = STOPS.flatMap((stop) => LEVELS.flatMap((level) => visitsTo(stop, level)));
  const played = await playOnEveryCore<Visit, VisitResult>(
    new URL("./worker.ts", import.meta.url),
    // Shuffled, so that the progress bar moves at an even pace.
    new Random({ seed: hashText("order") }).shuffle(visits),
    () => 1,
  );
  const resultsAt = (stops: readonly Stop[], level: Level): VisitResult[] =>
    visits
      .filter(({ stop, player }) => stops.includes(stop) && player.level === level)
      .flatMap((visit) => played.get(visit) ?? []);

  const stops = LEVELS.flatMap((level) =>
    STOPS.map((stop) => ({ stop: stop.id, level, ...figuresOf(stop, resultsAt([stop], level)) })),
  );
  const districts = LEVELS.flatMap((level) =>
    DISTRICTS.map((district) => {
      const within = STOPS.filter((stop) => stop.district === district);
      return { district, level, wins: winRate(resultsAt(within, level)) };
    }),
  );
  return {
    rows: Object.fromEntries([
      ...stops.map((each) => [`${each.level} at ${each.stop}`, { measured: describe(each) }]),
      ...districts.map(({ district, level, wins }) => [
        `${level} in ${district}`,
        {
          measured: `wins ${describeRate(wins)}`,
          target: level === "medium" ? "falling from about 85% to about 25%" : "falling",
        },
      ]),
    ]),
    figures: { stops, districts },
  };
}

function visitsTo(stop: Stop, level: Level): Visit[] {
  return Array.from({ length: GAMES[level] / CAST.length }, (_, round) =>
    CAST.map((character) => ({
      stop,
      player: { level, character },
      seed: `tour ${stop.id} ${round} ${character}`,
    })),
  ).flat();
}

function figuresOf({ feats }: Stop, results: readonly VisitResult[]): Figures {
  const mean = (measure: (result: VisitResult) => number | boolean): number =>
    sum(results.map((result) => Number(measure(result)))) / results.length;
  return {
    wins: winRate(results),
    stars: Object.fromEntries(
      feats.map(({ kind }) => [kind, mean(({ stars }) => stars.includes(kind))]),
    ),
    allStars: mean(({ stars }) => stars.length === feats.length),
    rounds: mean(({ rounds }) => rounds),
    turns: mean(({ turns }) => turns),
    minutes: mean(({ minutes }) => minutes),
  };
}

function winRate(results: readonly VisitResult[]): Rate {
  return rateOf(results.map(({ stars }) => Number(stars.includes("win"))));
}

function describe({ wins, stars, allStars, rounds, turns, minutes }: Figures): string {
  const whole = (share: number): string => `${Math.round(100 * share)}%`;
  const { win: _, ...others } = stars;
  return [
    `wins ${whole(wins.rate)} (${whole(wins.low)} to ${whole(wins.high)})`,
    ...Object.entries(others).map(([kind, share]) => `${kind} ${whole(share)}`),
    `all ${whole(allStars)}`,
    `${rounds.toFixed(1)} rounds`,
    `${turns.toFixed(0)} turns`,
    `${minutes.toFixed(1)} min`,
  ].join(", ");
}
