import * as z from "zod/mini";
import { addDays, type Day, day, daysBetween } from "#engine/dates.ts";
import type { Game, Seat } from "#engine/game.ts";
import { hashText, Random, type Seed } from "#engine/random.ts";
import { refuse } from "#engine/result.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { type Phase, STANDARD_PHASES } from "../rules/phases.ts";
import type { State } from "../rules/state.ts";
import { hasLaidDown } from "../rules/turn.ts";
import type { View } from "../rules/view.ts";
import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";
import type { Score } from "./score.ts";

/** The player goes first. */
export const OWN_SEAT: Seat = 0;
const RIVALS = 2;
/** Medium leaves nothing to chance, so the same moves always get the same replies. */
export const RIVALS_LEVEL = "medium";

/** The phases take turns, from the first on this date. */
const FIRST_DAY: Day = "2026-01-01";

/** All that a date decides. */
export interface Deal {
  readonly seed: Seed;
  readonly phase: Phase;
  readonly rivals: readonly Character[];
}

export function dealOf(date: Day): Deal {
  const turn = daysBetween(FIRST_DAY, date) % STANDARD_PHASES.length;
  const casting = new Random({ seed: hashText(`number8 rivals ${date}`) });
  return {
    seed: hashText(`number8 deal ${date}`),
    phase: STANDARD_PHASES.at(turn) ?? [],
    rivals: casting.shuffle(Object.keys(HABIT_OF).sort() as Character[]).slice(0, RIVALS),
  };
}

/** The dates whose deal can still be finished, in days from today. A traveller can go back a day. */
const RECENT = [0, -1, 1, -2, -3, -4, -5, -6, -7];

/** The date of a table's deal, unless it is more than a week old. */
export function dateOfTable(seedHash: string, today: Day): Day | undefined {
  const dates = RECENT.map((days) => addDays(today, days));
  return dates.find((date) => hashText(dealOf(date).seed) === seedHash);
}

export interface DealOptions {
  readonly date: Day;
}

const isOver = ({ stage }: State): boolean => stage.kind !== "playing";

/** One round of Number 8, with the score kept. Its own ID gives it its own save. */
export const todaysDeal: Game<DealOptions, State, Move, View> = {
  ...number8,
  id: "number8-today",
  options: z.object({ date: day }),
  sharedSeed: ({ date }) => dealOf(date).seed,
  setup: ({ date }, seats, seed) =>
    number8.setup({ keepScore: true, undo: true, phases: [dealOf(date).phase] }, seats, seed),
  play: (state, ...move) => (isOver(state) ? refuse("game-over") : number8.play(state, ...move)),
  waitingFor: (state) => (isOver(state) ? [] : number8.waitingFor(state)),
  // A round that leaves no single winner would be followed by another in a whole game.
  outcome: (state) => (isOver(state) ? (number8.outcome(state) ?? { winners: [] }) : undefined),
};

/** The player's score. Undefined until the round has ended. */
export function scoreOf(view: View): Score | undefined {
  const { stage, events, players } = view;
  if (stage.kind === "playing") return undefined;
  const draws = events.filter(
    (event) => (event.type === "drew" || event.type === "took") && event.seat === OWN_SEAT,
  );
  const isOut = players[OWN_SEAT]?.handSize === 0;
  return {
    finish: isOut ? "went-out" : hasLaidDown(view, OWN_SEAT) ? "laid-down" : "stuck",
    turns: draws.length,
    points: stage.summary.penalties[OWN_SEAT] ?? 0,
  };
}
