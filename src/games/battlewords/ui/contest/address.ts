import { useLocation } from "wouter";
import type { Day } from "#engine/dates.ts";
import type { Contest } from "../../contests/contest.ts";
import type { Challenge } from "../../contests/responses.ts";

export const SOLO_PATH = "/battlewords";
export const CHALLENGE_QUERY = "game_id";

/** The daily's routes, relative to `SOLO_PATH`. */
export const DAILY = "/daily";
export const ARCHIVE = `${DAILY}/archive`;

/** Where a contest is played, from the site's root. */
export function pathOf(contest: Contest): string {
  return contest.kind === "daily"
    ? SOLO_PATH + dailyRoute(contest.date)
    : `${SOLO_PATH}?${CHALLENGE_QUERY}=${contest.id}`;
}

export function dailyRoute(date: Day): string {
  return `${DAILY}/${date}`;
}

/** The shorter of a challenge's two addresses, since a class may have to type it. */
export function challengeLink({ id, link }: Pick<Challenge, "id" | "link">): string {
  return link ?? `${location.origin}/?${CHALLENGE_QUERY}=${id}`;
}

/** Goes to the solo game, which is as the player left it. */
export function useNormalGame(): () => void {
  const [, navigate] = useLocation();
  return () => navigate(`~${SOLO_PATH}`);
}
