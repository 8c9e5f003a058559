import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { type Day, day } from "#engine/dates.ts";
import type { DailyGame, DailyProgress } from "#web/game-box.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { score } from "../../today/score.ts";

const dealResult = z.object({
  date: day,
  /** The table of the first try. Later tries are practice. */
  table: z.string(),
  /** When it was finished, or until then when it was begun. */
  at: z.int().check(z.gte(0)),
  /** Absent until the round has ended. */
  own: z.optional(score),
  /** Kept with the score, so that a stronger Hard in a later release changes no verdict. */
  par: z.optional(score),
});

export type DealResult = z.infer<typeof dealResult>;

/** One for each date whose deal was begun. */
export const dealResults = defineSettingGroup("number8:today", dealResult);

export function useDealResult(date: Day): DealResult | undefined {
  return useSyncExternalStore(dealResults.subscribe, () => dealResults.find(date));
}

export const dailyDeal: DailyGame = {
  path: "/today",
  progressOn(date: Day): DailyProgress {
    const result = dealResults.find(date);
    if (!result) return "new";
    return result.own ? "done" : "begun";
  },
  subscribe: dealResults.subscribe,
};

/** Of two tries at one date, the finished one stands, or else the earlier. */
export function mergeResults(one: DealResult, other: DealResult): DealResult {
  const [first = one, second = other] = [one, other].toSorted(
    (a, b) => Number(!a.own) - Number(!b.own) || a.at - b.at || a.table.localeCompare(b.table),
  );
  return { ...first, par: first.par ?? second.par };
}
