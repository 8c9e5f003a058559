// What the home page knows of the daily puzzle. Every page loads this, so it imports little.

import type { Day } from "#engine/dates.ts";
import type { DailyGame, DailyProgress } from "#web/game-box.ts";
import { callApi } from "#web/room/api.ts";
import { offsetAt } from "#web/state/local-time.ts";
import type { PastDaily, Responses } from "../../contests/responses.ts";
import { label } from "../../label.ts";
import { DAILY } from "../contest/address.ts";
import { type DailyRecord, dailyRecords } from "./records.ts";
import { worthOf } from "./streak.ts";

export const dailyPuzzle: DailyGame = {
  path: DAILY,
  needsServer: true,
  progressOn(date: Day): DailyProgress {
    const record = dailyRecords.find(date);
    if (!record) return "new";
    return record.result ? "done" : "begun";
  },
  subscribe: dailyRecords.subscribe,
  async catchUp(): Promise<void> {
    // The cookie is enough to find the player's games, so no token is sent or made.
    const answer = await callApi<Responses["history"]>(label.id, "history", {});
    if (answer.ok) restoreDailies(answer.value.dailies);
  },
};

/** Takes in the server's dailies, wherever this browser has no record that is as good. */
export function restoreDailies(dailies: readonly PastDaily[]): void {
  for (const record of dailies.map(recordOf)) {
    const own = dailyRecords.find(record.date);
    if (!own || worthOf(record) > worthOf(own)) dailyRecords.set(record.date, record);
  }
}

function recordOf(daily: PastDaily): DailyRecord {
  const startedAt = Math.max(0, Math.round(daily.startedAt));
  const result = { ...daily.result, millis: Math.max(0, Math.round(daily.result.millis)) };
  return { ...daily, version: 1, startedAt, offset: daily.offset ?? offsetAt(startedAt), result };
}
