import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { LEVELS } from "../../bots/levels.ts";

const count = z.int().check(z.gte(0));

const ownSeat = z.object({
  name: z.string(),
  /** How each round went, by its number. One that ended unseen, or that a bot helped with, is not here. */
  rounds: z.record(z.string(), z.enum(["went-out", "laid-down", "stuck"])),
  /** The most phases by which this seat ever trailed. */
  behind: count,
});

const ending = z.object({
  at: count,
  winner: count,
  rounds: count,
  /** How many phases the winner finished ahead of the runner-up. */
  margin: count,
  /** The winner's total, if the table kept score. */
  score: z.optional(count),
});

const playedGame = z.object({
  version: z.literal(1),
  table: z.string(),
  online: z.boolean(),
  players: count,
  phases: count,
  /** The strongest bot's, if any was dealt in. */
  level: z.optional(z.enum(LEVELS)),
  /** The seats played from this device, by number. */
  seats: z.record(z.string(), ownSeat),
  /** When each badge was earned in this game. Any name is kept, since a later release may add some. */
  badges: z.record(z.string(), count),
  ending: z.optional(ending),
});

export type PlayedGame = z.infer<typeof playedGame>;
export type OwnSeat = z.infer<typeof ownSeat>;
export type RoundResult = OwnSeat["rounds"][string];
export type GameEnding = z.infer<typeof ending>;

/** The whole record: one entry a game, under its table's ID. Every figure is worked out from these. */
export const playedGames = defineSettingGroup("number8:record", playedGame);

export function resetRecord(): void {
  for (const { table } of playedGames.get()) playedGames.set(table, undefined);
}

/** The winning seat, if it was played from this device. */
export function ownWinner({ seats, ending }: PlayedGame): OwnSeat | undefined {
  return ending && seats[ending.winner];
}

/**
 * Merges two entries for one game. Nothing is removed and the first wins any conflict, so merging
 * can be repeated safely, and tabs that write in turn soon agree.
 */
export function mergeGames(first: PlayedGame, second: PlayedGame): PlayedGame {
  const seats = Object.entries(second.seats).map(
    ([seat, theirs]) => [seat, mergeSeats(first.seats[seat] ?? theirs, theirs)] as const,
  );
  return {
    ...first,
    seats: { ...first.seats, ...Object.fromEntries(seats) },
    badges: withMore(first.badges, second.badges),
    ending: first.ending ?? second.ending,
  };
}

function mergeSeats(first: OwnSeat, second: OwnSeat): OwnSeat {
  return {
    ...first,
    rounds: withMore(first.rounds, second.rounds),
    behind: Math.max(first.behind, second.behind),
  };
}

/** Keeps the values and key order of `first`, so that the JSON is unchanged if nothing is new. */
function withMore<Value>(
  first: Record<string, Value>,
  second: Record<string, Value>,
): Record<string, Value> {
  return { ...first, ...second, ...first };
}
