import { addDays, type Day, dayAt } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import type { DailyRecord } from "./records.ts";

/** A first move made just before midnight may be recorded just after it. */
const GRACE: Millis = 60_000;

/** In minutes. If the clock has gone forward by more than this, the player has travelled east. */
const LARGEST_DAYLIGHT_SAVING = 120;

type Start = Pick<DailyRecord, "date" | "startedAt" | "offset">;

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** `offset` is how many minutes the player's clock is now ahead of UTC. */
export function streakOf(records: readonly DailyRecord[], now: Millis, offset: number): Streak {
  const days = records.filter(addsToStreak).sort((one, other) => (one.date < other.date ? -1 : 1));
  let run = 0;
  let best = 0;
  let last: Start | undefined;
  for (const day of days) {
    run = last && follows(last, day) ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  const today = { date: dayAt(now, offset), startedAt: now, offset };
  return { current: last && isAlive(last, today, records) ? run : 0, best };
}

/** A streak lasts while it can still be added to, by today's game or by one that is under way. */
function isAlive(last: Start, today: Start, records: readonly DailyRecord[]): boolean {
  const underWay = records.filter((record) => !record.result && isOnItsDay(record));
  return (
    follows(last, today) || underWay.some((game) => follows(last, game) && follows(game, today))
  );
}

export function addsToStreak(record: DailyRecord): boolean {
  const { result } = record;
  if (!result || !isOnItsDay(record)) return false;
  if (result.ending === undefined) return result.score > 0;
  return result.ending !== "gave-up" || result.solved !== 0;
}

/** Begun on its own date, whenever it ended. Any other game is from the archive. */
export function isOnItsDay({ date, startedAt, offset, unranked }: DailyRecord): boolean {
  return !unranked && [startedAt, startedAt - GRACE].some((at) => dayAt(at, offset) === date);
}

/** Whether no day was missed between two starts. A date skipped by flying east is forgiven. */
function follows(earlier: Start, later: Start): boolean {
  const due: Day = addDays(earlier.date, 1);
  if (later.date <= due) return true;
  const wentEast = later.offset - earlier.offset > LARGEST_DAYLIGHT_SAVING;
  return wentEast && dayAt(later.startedAt, earlier.offset) <= due;
}

/** Of two games of one date: one that counts, else one that is over, else the fuller or earlier. */
export function uniteRecords(ours: DailyRecord, theirs: DailyRecord): DailyRecord {
  const lead = worthOf(theirs) - worthOf(ours) || ours.startedAt - theirs.startedAt;
  return lead > 0 ? theirs : ours;
}

export function worthOf(record: DailyRecord): number {
  const { result } = record;
  return 4 * Number(addsToStreak(record)) + 2 * Number(!!result) + Number(!!result?.ending);
}
