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

/** A game that the luck rule left unranked. It is kept for its player's record and streak. */
interface LuckyRecord extends Pick<FinishedRecord, "player" | "score" | "millis" | "finished_at"> {
  readonly status: "lucky";
}

/**
 * What the dataset keeps of a player's entry. Attempts in progress are not mirrored, because their
 * rooms are not.
 */
export type PlayerRecord =
  FinishedRecord | LuckyRecord | { readonly status: "maker" | "removed"; readonly player: string };

/** A record can only move forward through these stages. */
const STAGES: Record<PlayerRecord["status"], number> = {
  maker: 0,
  finished: 1,
  lucky: 1,
  removed: 2,
};

/**
 * Merges two records of the same player. A removal wins, then the earliest result, with the latest
 * name. On a tie `kept` wins, so that all servers end up agreeing.
 */
export function mergeRecords(kept: PlayerRecord | undefined, other: PlayerRecord): PlayerRecord {
  if (!kept) return other;
  if (!hasResult(kept) || !hasResult(other)) {
    return STAGES[other.status] > STAGES[kept.status] ? other : kept;
  }
  const isOtherFirst = other.finished_at < kept.finished_at;
  if (kept.status === "lucky" || other.status === "lucky") return isOtherFirst ? other : kept;
  const { name, named_at } = other.named_at > kept.named_at ? other : kept;
  return { ...(isOtherFirst ? other : kept), name, named_at };
}

function hasResult(record: PlayerRecord): record is FinishedRecord | LuckyRecord {
  return record.status === "finished" || record.status === "lucky";
}

/** Merges the records into one for each player. */
export function mergeByPlayer(records: Iterable<PlayerRecord>): Map<string, PlayerRecord> {
  const merged = new Map<string, PlayerRecord>();
  for (const record of records)
    merged.set(record.player, mergeRecords(merged.get(record.player), record));
  return merged;
}
