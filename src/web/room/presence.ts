import type { Millis } from "#engine/game.ts";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { useDelayPassed } from "../useDelayPassed.ts";

/** A reload drops the socket for less than this, and is not worth a mention. */
const AWAY_AFTER: Millis = 2000;
const GONE_AFTER: Millis = 60_000;

/** "gone" is still not a departure: the seat is kept, but nobody need wait for it any longer. */
export type Presence = "here" | "away" | "gone" | "left";

export function usePresence(place: PublicPlace | undefined): Presence {
  const awayFor = place?.kind === "person" ? place.awayFor : undefined;
  const away = useDelayPassed(awayFor === undefined ? undefined : AWAY_AFTER - awayFor);
  const gone = useDelayPassed(awayFor === undefined ? undefined : GONE_AFTER - awayFor);
  if (place?.kind === "left") return "left";
  if (gone) return "gone";
  return away ? "away" : "here";
}
