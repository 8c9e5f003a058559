import { useSyncExternalStore } from "react";
import type { Day } from "../../contests/calendar.ts";
import { type DailyRecord, dailyRecords } from "./records.ts";

export function useRecord(date: Day): DailyRecord | undefined {
  return useSyncExternalStore(dailyRecords.subscribe, () => dailyRecords.find(date));
}
