import { useObservable } from "#web/observable.ts";
import { offsetAt } from "./local-time.ts";
import { dailyRecords } from "./records.ts";
import { type Streak, streakOf } from "./streak.ts";
import { useToday } from "./useToday.ts";

export function useStreak(): Streak {
  const records = useObservable(dailyRecords);
  // A streak can end at midnight, with no record changing.
  useToday();
  const now = Date.now();
  return streakOf(records, now, offsetAt(now));
}
