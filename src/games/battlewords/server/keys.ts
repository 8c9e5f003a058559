import { mondayOf } from "../contests/calendar.ts";
import type { Contest, League } from "../contests/contest.ts";

/** How the database names a contest or a week. */
export function makeKey(league: League): string {
  if (league.kind === "challenge") return `challenge/${league.id}`;
  return league.kind === "week" ? `week/${mondayOf(league.date)}` : `daily/${league.date}`;
}

export function parseKey(key: string): Contest {
  const [kind, name = ""] = key.split("/");
  return kind === "daily" ? { kind, date: name } : { kind: "challenge", id: name };
}
