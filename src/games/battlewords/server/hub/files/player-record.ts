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

/**
 * What the dataset keeps of a player's entry. Attempts in progress are not mirrored, because their
 * rooms are not.
 */
export type PlayerRecord =
  FinishedRecord | { readonly status: "maker" | "removed"; readonly player: string };

/** A record's status can only move forward through this list. */
const PROGRESS: readonly PlayerRecord["status"][] = ["maker", "finished", "removed"];

/**
 * Merges two records of the same player. A removal wins, then the earliest result, with the latest
 * name. On a tie `kept` wins, so that all servers end up agreeing.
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

/** Merges the records into one for each player. */
export function mergeByPlayer(records: Iterable<PlayerRecord>): Map<string, PlayerRecord> {
  const merged = new Map<string, PlayerRecord>();
  for (const record of records)
    merged.set(record.player, mergeRecords(merged.get(record.player), record));
  return merged;
}
