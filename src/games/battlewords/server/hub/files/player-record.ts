import type { Millis } from "#engine/game.ts";

export interface FinishedRecord {
  readonly status: "finished";
  readonly player: string;
  readonly name: string;
  readonly named_at: Millis;
  readonly score: number;
  readonly millis: Millis;
  readonly finished_at: Millis;
}

/** What the dataset keeps of a player's entry. A game in play is in a room, which it lacks. */
export type PlayerRecord =
  FinishedRecord | { readonly status: "maker" | "removed"; readonly player: string };

/** A part only ever moves towards the end of this list. */
const PROGRESS: readonly PlayerRecord["status"][] = ["maker", "finished", "removed"];

/**
 * One account of a player's part from two. A removal stands, the first result counts, and the last
 * name chosen is the name. Where that leaves a choice, `kept` stays, so that servers come to agree.
 */
export function mergeRecords(kept: PlayerRecord | undefined, other: PlayerRecord): PlayerRecord {
  if (!kept) return other;
  if (kept.status !== "finished" || other.status !== "finished") {
    return PROGRESS.indexOf(other.status) > PROGRESS.indexOf(kept.status) ? other : kept;
  }
  const first = other.finished_at < kept.finished_at ? other : kept;
  const { name, named_at } = other.named_at > kept.named_at ? other : kept;
  return { ...first, name, named_at };
}

/** One part for each player. */
export function mergeByPlayer(records: Iterable<PlayerRecord>): Map<string, PlayerRecord> {
  const merged = new Map<string, PlayerRecord>();
  for (const record of records)
    merged.set(record.player, mergeRecords(merged.get(record.player), record));
  return merged;
}
