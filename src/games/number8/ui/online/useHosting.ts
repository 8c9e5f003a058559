import type { Seat } from "#engine/game.ts";
import { HOST_GRACE } from "#engine/room/seats.ts";
import type { PublicPerson, PublicPlace } from "#engine/room/snapshot.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";

/** Whether a seat may deal: it is the first person's, or all before it have been away too long. */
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
