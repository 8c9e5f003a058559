import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { type Day, day } from "#engine/dates.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";

/** The year 9999, after which dates no longer sort as text. */
const LAST_MOMENT = 2.534e14;
const MINUTES_A_DAY = 24 * 60;

const count = z.int().check(z.gte(0));

const dailyRecord = z.object({
  version: z.literal(1),
  date: day,
  /** The first move, by the device's clock. */
  startedAt: count.check(z.lte(LAST_MOMENT)),
  /** How many minutes that clock was ahead of UTC. */
  offset: z.number().check(z.gte(-MINUTES_A_DAY), z.lte(MINUTES_A_DAY)),
  /** The server said that it began unranked, whatever the device's clock said. */
  unranked: z.optional(z.literal(true)),
  /** It began ranked, so it keeps its place in the streak, but it was late, untimed or too lucky. */
  lostRank: z.optional(z.literal(true)),
  /** Whose game it is in the record. Absent for an anonymous player. */
  name: z.optional(z.string()),
  result: z.optional(
    z.object({
      score: count,
      millis: count.check(z.lte(LAST_MOMENT)),
      /** Both are absent for a game that came back from a server which had kept only its row. */
      solved: z.optional(count),
      ending: z.optional(z.enum(["all-solved", "out-of-guesses", "gave-up"])),
    }),
  ),
});

export type DailyRecord = z.infer<typeof dailyRecord>;

/** One for each daily that was begun, under its date. The streak is worked out from these. */
export const dailyRecords = defineSettingGroup("battlewords:daily", dailyRecord);

export function useDailyRecord(date: Day): DailyRecord | undefined {
  return useSyncExternalStore(dailyRecords.subscribe, () => dailyRecords.find(date));
}
