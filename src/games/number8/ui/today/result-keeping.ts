import { useEffect, useState } from "react";
import type { Day } from "#engine/dates.ts";
import { isSameJson } from "#engine/json.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useObservable } from "#web/state/observable.ts";
import type { View } from "../../rules/view.ts";
import { scoreOf } from "../../today/deal.ts";
import { playForPar } from "../../today/par.ts";
import type { Score } from "../../today/score.ts";
import { botsFailed } from "../kit.ts";
import { dealResults, mergeResults } from "./results.ts";

/** A date's par, once Hard has played its deal. If the bots cannot load, it waits until they do. */
export function usePar(date: Day | undefined): Score | undefined {
  const [found, setFound] = useState<{ readonly date: Day; readonly par: Score }>();
  const areBotsDown = useObservable(botsFailed);
  useEffect(() => {
    if (!date || areBotsDown) return undefined;
    let isWanted = true;
    Promise.resolve(dealResults.find(date)?.par ?? playForPar(date)).then(
      (par) => isWanted && setFound({ date, par }),
      // The room's next question to a bot clears this again, if it is answered.
      () => botsFailed.set(true),
    );
    return () => {
      isWanted = false;
    };
  }, [date, areBotsDown]);
  return found && found.date === date ? found.par : undefined;
}

/** Notes that a date's deal was begun, and how it ended. */
export function useResultKeeping(
  date: Day | undefined,
  table: TableSnapshot<View> | undefined,
  par: Score | undefined,
): void {
  useEffect(() => {
    if (!date || !table || table.sequence === 0) return;
    const stored = dealResults.find(date);
    // A stored try came first, even if the clock that timed it was ahead of this one.
    const at = Math.max(Date.now(), (stored?.at ?? 0) + 1);
    const seen = { date, table: table.id, at, own: scoreOf(table.view), par };
    const merged = stored ? mergeResults(stored, seen) : seen;
    if (!isSameJson(merged, stored)) dealResults.set(date, merged);
  }, [date, table, par]);
}
