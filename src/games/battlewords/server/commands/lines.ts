import { tidyName } from "#engine/name.ts";
import type { Ranked, Standing } from "../standings/pages.ts";

/** The name comes last, where its width cannot push a column out of line. */
const COLUMNS = `${"Row".padEnd(20)}  Score      Time  Name`;
const RANK_WIDTH = 7;
const LEAGUE_WIDTH = 18;

export const RANKED_HEADING = `${"Rank".padStart(RANK_WIDTH)}  ${COLUMNS}`;
export const FOUND_HEADING = `${"Leaderboard".padEnd(LEAGUE_WIDTH)}  ${COLUMNS}`;

export function makeRankedLine(row: Ranked): string {
  return `${String(row.rank).padStart(RANK_WIDTH)}  ${columnsOf(row)}`;
}

export function makeFoundLine(row: Standing): string {
  return `${leagueOf(row).padEnd(LEAGUE_WIDTH)}  ${columnsOf(row)}`;
}

export function leagueOf({ league }: Standing): string {
  return league.replace("/", " ");
}

/** Tidied again, since a control character that reached a terminal could give it orders. */
export function nameOf({ name }: Standing): string {
  return tidyName(name) || "(Anonymous)";
}

function columnsOf(row: Standing): string {
  const tenths = Math.floor(row.millis / 100);
  const time = `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  return [row.id, String(row.score).padStart(5), time.padStart(8), nameOf(row)].join("  ");
}
