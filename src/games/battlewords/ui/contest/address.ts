import type { Contest } from "../../contests/contest.ts";

export const SOLO_PATH = "/battlewords";
export const CHALLENGE_QUERY = "game_id";

/** Where a contest is played, from the site's root. */
export function pathOf(contest: Contest): string {
  return contest.kind === "daily"
    ? `${SOLO_PATH}/daily/${contest.date}`
    : `${SOLO_PATH}?${CHALLENGE_QUERY}=${contest.id}`;
}
