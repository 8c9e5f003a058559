import type { Millis, Seat } from "#engine/game.ts";
import { HOST_GRACE } from "#engine/room/seating/seats.ts";
import type { PublicPerson, PublicPlace } from "#engine/room/snapshot.ts";
import { useDelayPassed } from "../state/useDelayPassed.ts";

/** A reload drops the socket for less than this, and is not worth a mention. */
const AWAY_AFTER: Millis = 2000;
const GONE_AFTER: Millis = 60_000;

/** "gone" is away for so long that nobody need wait. Unlike with "left", the seat is still kept. */
export type Presence = "here" | "away" | "gone" | "left";

export function usePresence(place: PublicPlace | undefined): Presence {
  const awayFor = place?.kind === "person" ? place.awayFor : undefined;
  const away = useDelayPassed(awayFor === undefined ? undefined : AWAY_AFTER - awayFor);
  const gone = useDelayPassed(awayFor === undefined ? undefined : GONE_AFTER - awayFor);
  if (place?.kind === "left") return "left";
  if (gone) return "gone";
  return away ? "away" : "here";
}

/** Whether a seat may act as host: it is the first person's, or all before it are long away. */
export function useHosting(
  places: readonly PublicPlace[],
  own: Seat | undefined,
): { hosting: boolean; hostName?: string } {
  const ahead = places
    .slice(0, own)
    .filter((place): place is PublicPerson => place.kind === "person");
  const allAway = ahead.every(({ awayFor }) => awayFor !== undefined);
  const leastAway = Math.min(...ahead.map(({ awayFor = 0 }) => awayFor));
  const hosting = useDelayPassed(allAway ? HOST_GRACE - leastAway : undefined);
  return { hosting, hostName: ahead[0]?.name };
}
