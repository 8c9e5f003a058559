import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Redirect, useLocation } from "wouter";
import type { Day } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { recallName } from "#web/saved/player-name.ts";
import { offsetAt } from "#web/state/local-time.ts";
import { dailyStatus } from "../../contests/calendar.ts";
import type { Unranked } from "../../contests/responses.ts";
import type { Clock } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { DAILY, dailyRoute } from "../contest/address.ts";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { type DailyRecord, dailyRecords } from "./records.ts";

const CHECK_INTERVAL: Millis = 5000;

/** The reasons for which a game that began ranked can end unranked. */
const LOST_RANKS: readonly Unranked[] = ["too-late", "untimed", "too-lucky"];

interface Props {
  readonly date: Day;
  readonly today: Day;
  readonly table: TableSnapshot<View>;
  readonly attempt: OpenAttempt;
}

/**
 * Ties a game to its date from the first move: in the records, and in the address, so that neither
 * midnight nor a reload takes it away. Until then today's board follows the calendar.
 */
export function DailyRecorder({ date, today, table, attempt }: Props): ReactNode {
  const [path] = useLocation();
  const { view } = table;
  const isTouched = table.sequence > 0;
  // The streak goes by when a game began, so losing its rank afterwards does not break it.
  const hasLostRank = LOST_RANKS.some((why) => why === attempt.unranked);
  const isUnranked = attempt.unranked !== undefined && !hasLostRank;
  const isOver = view.ending !== undefined;
  useRankCheck(date, attempt, isOver);

  useEffect(() => {
    const known = dailyRecords.find(date);
    const result = resultOf(view);
    // A stored start or result is never replaced, whichever tab or reload sees the game next.
    if (!isTouched || known?.result || (known && !result)) return;
    const name = (result && recallName()) || undefined;
    dailyRecords.set(date, { ...(known ?? newRecord(date, view.clock, isUnranked)), name, result });
  }, [date, view, isTouched, isUnranked]);

  // The server may report a lost rank only after the result has been stored.
  useEffect(() => {
    const known = dailyRecords.find(date);
    if (isOver && hasLostRank && known && !known.lostRank)
      dailyRecords.set(date, { ...known, lostRank: true });
  }, [date, isOver, hasLostRank]);

  // A name put on the leaderboard is the game's name in the record too.
  useEffect(() => {
    const known = dailyRecords.find(date);
    if (isOver && known?.result && attempt.name && attempt.name !== known.name)
      dailyRecords.set(date, { ...known, name: attempt.name });
  }, [date, isOver, attempt.name]);

  const address = isTouched || date !== today ? dailyRoute(date) : DAILY;
  return path !== address && <Redirect to={address} replace />;
}

/**
 * A date can close while its game is on the screen. The server is asked again when that moment
 * comes, and when the game ends, since only its clock decides whether the game was ranked.
 */
function useRankCheck(date: Day, attempt: OpenAttempt, isOver: boolean): void {
  const [isSettled, setIsSettled] = useState(isOver);
  const isInDoubt = !isSettled && !attempt.unranked;
  const check = useEffectEvent(async (hasEnded: boolean): Promise<void> => {
    if (!hasEnded && dailyStatus(date, Date.now() - attempt.skew) !== "archived") return;
    if ((await attempt.recheck()) && hasEnded) setIsSettled(true);
  });
  useEffect(() => {
    if (!isInDoubt) return undefined;
    void check(isOver);
    const timer = setInterval(() => check(isOver), CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, [isInDoubt, isOver]);
}

function newRecord(date: Day, clock: Clock, isUnranked: boolean): DailyRecord {
  const startedAt = Math.round(clock.kind === "running" ? clock.since : Date.now() - tookOf(clock));
  return {
    version: 1,
    date,
    startedAt,
    offset: offsetAt(startedAt),
    unranked: isUnranked || undefined,
  };
}

function resultOf({ ending, score, clock, slots }: View): DailyRecord["result"] {
  const solved = slots.filter(({ kind }) => kind === "solved").length;
  return ending && { score, millis: tookOf(clock), solved, ending };
}

function tookOf(clock: Clock): Millis {
  return clock.kind === "stopped" ? Math.max(0, Math.round(clock.took)) : 0;
}
