import type { Millis } from "#engine/game.ts";

export interface Finish {
  readonly status: "finished";
  readonly player: string;
  readonly name: string;
  readonly named_at: Millis;
  readonly score: number;
  readonly millis: Millis;
  readonly finished_at: Millis;
}

/** What the dataset keeps of a player's entry. A game in play is in a room, which it lacks. */
export type Part = Finish | { readonly status: "maker" | "removed"; readonly player: string };

/** A part only ever moves towards the end of this list. */
const PROGRESS: readonly Part["status"][] = ["maker", "finished", "removed"];

/**
 * One account of a player's part from two. A removal stands, the first result counts, and the last
 * name chosen is the name. Where that leaves a choice, `kept` stays, so that servers come to agree.
 */
export function mergeParts(kept: Part | undefined, other: Part): Part {
  if (!kept) return other;
  if (kept.status !== "finished" || other.status !== "finished") {
    return PROGRESS.indexOf(other.status) > PROGRESS.indexOf(kept.status) ? other : kept;
  }
  const first = other.finished_at < kept.finished_at ? other : kept;
  const { name, named_at } = other.named_at > kept.named_at ? other : kept;
  return { ...first, name, named_at };
}

/** One part for each player. */
export function byPlayer(parts: Iterable<Part>): Map<string, Part> {
  const merged = new Map<string, Part>();
  for (const part of parts) merged.set(part.player, mergeParts(merged.get(part.player), part));
  return merged;
}
