import { useMemo } from "react";
import { useObservable } from "#web/observable.ts";
import { PLAIN_RULES } from "../../boards/rules-choice.ts";
import { type DailyRecord, dailyRecords } from "../daily/records.ts";
import { type GameResult, results } from "./results.ts";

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
