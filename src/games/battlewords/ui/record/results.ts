import { useMemo } from "react";
import * as z from "zod/mini";
import type { Day } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import { storedName } from "#engine/name.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { recallName } from "#web/saved/player-name.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { useObservable } from "#web/state/observable.ts";
import { PLAIN_RULES } from "../../boards/rules-choice.ts";
import type { Ending } from "../../rules/state.ts";
import { DIFFICULTIES, MODES, SPACERS } from "../../rules/variant.ts";
import { letterCount, type View } from "../../rules/view.ts";
import { type DailyRecord, dailyRecords } from "../daily/records.ts";

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const count = z.int().check(z.gte(0));
/** Left out unless true, since thousands of results share a few megabytes. */
const flag = z.optional(z.literal(true));

const gameResult = z.object({
  version: z.literal(1),
  table: z.string(),
  /** When the game ended. */
  at: count.check(z.lte(END_OF_TIME)),
  /** Undefined for an anonymous player. */
  name: storedName,
  score: count,
  /** How many letters a custom board hid. A standard board has none noted. */
  letters: z.optional(z.int().check(z.gte(1))),
  took: count,
  ending: z.enum(["all-solved", "out-of-guesses", "gave-up"]),
  list: z.string(),
  /** The title of an own list. */
  title: z.optional(z.string()),
  mode: z.enum(MODES),
  spacer: z.literal(SPACERS),
  difficulty: z.enum(DIFFICULTIES),
  crossword: flag,
  practice: flag,
  seeded: flag,
  seed: z.optional(z.string()),
  /** The game ID, if it was a challenge. */
  challenge: z.optional(z.string()),
  /** The server did not rank it: its player had seen the words, or could have. */
  unranked: flag,
});

export type GameResult = Omit<z.infer<typeof gameResult>, "ending"> & {
  /** It can be unknown only for a daily. See `DailyRecord`. */
  readonly ending?: Ending;
  /** The date, if it was a daily puzzle. Those are stored in `dailyRecords`, and not here. */
  readonly daily?: Day;
};

/** Every finished solo game and challenge, under its table's ID. */
export const results = defineSettingGroup("battlewords:result", gameResult);

/** Undefined until the game is over. */
export function resultOf(
  { id, view, isUntimed }: TableSnapshot<View>,
  at: Millis,
): z.infer<typeof gameResult> | undefined {
  const { variant, score, clock, ending } = view;
  if (!ending) return undefined;
  return {
    version: 1,
    table: id,
    at,
    name: recallName() || undefined,
    score,
    letters: view.custom && letterCount(view),
    // The device's clock may have been put back during the game.
    took: clock.kind === "stopped" ? Math.max(0, Math.round(clock.took)) : 0,
    ending,
    list: variant.list,
    title: variant.title,
    mode: variant.mode,
    spacer: variant.spacer,
    difficulty: variant.difficulty,
    crossword: variant.crossword || undefined,
    practice: variant.practice || undefined,
    seeded: variant.seed?.chosen || undefined,
    seed: variant.seed?.text,
    unranked: isUntimed,
  };
}

/** Every finished game: solo, challenge and daily. Each figure is worked out from these. */
export function allResults(): GameResult[] {
  return withDailies(results.get(), dailyRecords.get());
}

export function useAllResults(): GameResult[] {
  const games = useObservable(results);
  const dailies = useObservable(dailyRecords);
  return useMemo(() => withDailies(games, dailies), [games, dailies]);
}

function withDailies(games: readonly GameResult[], dailies: readonly DailyRecord[]): GameResult[] {
  return [...games, ...dailies.flatMap((daily) => resultOfDaily(daily) ?? [])];
}

/** A daily is always played by the plain rules. */
function resultOfDaily(daily: DailyRecord): GameResult | undefined {
  const { date, startedAt, name, unranked, lostRank, result } = daily;
  if (!result) return undefined;
  const { list, mode, spacer, difficulty } = PLAIN_RULES;
  return {
    version: 1,
    table: `daily/${date}`,
    daily: date,
    at: startedAt + result.millis,
    name,
    score: result.score,
    took: result.millis,
    ending: result.ending,
    list,
    mode,
    spacer,
    difficulty,
    unranked: unranked ?? lostRank,
  };
}
