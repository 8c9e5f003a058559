import type { Millis, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { useElapsed } from "#web/useElapsed.ts";
import { nameAt, otherSeat } from "./players.ts";

const GONE_AFTER: Millis = 60_000;

/** Something about the other player that this one has to decide. */
export interface Question {
  readonly kind: "left" | "gone" | "expired" | "asks" | "asked";
  readonly name: string;
}

export function useQuestion(snapshot: Snapshot, seat: Seat): Question | undefined {
  const other = snapshot.places[otherSeat(seat)];
  const awayFor = other?.kind === "person" ? other.awayFor : undefined;
  const gone = useElapsed(awayFor === undefined ? undefined : GONE_AFTER - awayFor);
  const name = nameAt(snapshot, otherSeat(seat));
  const { rematch, code } = snapshot;

  if (other?.kind === "left") return { kind: "left", name };
  if (other?.kind === "open" && code === undefined) return { kind: "expired", name };
  if (gone) return { kind: "gone", name };
  if (rematch?.kind === "asked")
    return { kind: rematch.by.includes(seat) ? "asked" : "asks", name };
  return undefined;
}
