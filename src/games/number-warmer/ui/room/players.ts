import type { Seat } from "#engine/game.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { ModelRemark } from "../../opponents.ts";
import type { Guess } from "../../rules/guess.ts";
import type { Text } from "../../text/text.ts";

const STOOD_IN: ModelRemark["code"] = "sparky-stood-in";

export function nameAt({ places }: Pick<Snapshot, "places">, seat: Seat): string {
  const place = places[seat];
  return place && place.kind !== "open" ? place.name : "";
}

/** Who made each guess. */
export function guessersOf(
  snapshot: Pick<Snapshot, "places" | "table" | "said">,
  guesses: readonly Guess[],
  t: Text,
): string[] {
  const bySparky = standInTurns(snapshot);
  return guesses.map(({ seat }, index) =>
    bySparky.has(index + 1) ? t("ai.name.sparky") : nameAt(snapshot, seat),
  );
}

/**
 * Fills a sentence's gaps for a player. Only someone who plays an AI can be without a name, and on
 * their own screen they are "you", for which a sentence has a wording of its own.
 */
export function named(name: string | undefined, t: Text): { name: string; who: "you" | "other" } {
  return name ? { name, who: "other" } : { name: t("you"), who: "you" };
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

/** Whether a guest can still come. A Relaxed game's may take days, so its link outlasts its ID. */
export function isInviting(snapshot: Pick<Snapshot, "places" | "code" | "pace">): boolean {
  const { places, code } = snapshot;
  return code !== undefined || (isRelaxed(snapshot) && places[1]?.kind === "open");
}

/** The turns, counted from 1, that Sparky played for a model or for an absent person. */
export function standInTurns({ table, said }: Pick<Snapshot, "table" | "said">): Set<number> {
  const turns = new Set(table?.standInMoves?.map(({ sequence }) => sequence));
  // A game stored by version 0.1.0 has no such list, only the latest remark.
  if (said?.remark.code === STOOD_IN) turns.add(said.sequence);
  return turns;
}

/** A model's own wins are only those in which Sparky did not stand in for it. */
export function winsAt(
  { tally, standInWins }: Pick<Snapshot, "tally" | "standInWins">,
  seat: Seat,
): { wins: number; helped: number } {
  const helped = standInWins?.[seat] ?? 0;
  return { wins: (tally[seat] ?? 0) - helped, helped };
}

/** Whether the winner found the number alone, with Sparky's help, or through Sparky's own guess. */
export function howWon(snapshot: Pick<Snapshot, "table" | "said">): "other" | "helped" | "stoodIn" {
  const bySparky = standInTurns(snapshot);
  if (bySparky.has(snapshot.table?.sequence ?? 0)) return "stoodIn";
  return bySparky.size > 0 ? "helped" : "other";
}

/** The tag beside a player's name. */
export const PRESENCE_NOTES = {
  here: undefined,
  away: "away",
  gone: "away",
  left: "left",
} as const;
