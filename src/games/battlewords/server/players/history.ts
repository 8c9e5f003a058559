// What the server knows of a player's contests: for their own pages, and for their family's.

import type { DailyResult } from "#engine/api/player.ts";
import type { Day } from "#engine/dates.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import { hashToken } from "#server/secrets.ts";
import type { PastChallenge, PastDaily, Responses } from "../../contests/responses.ts";
import type { Options } from "../../rules/options.ts";
import { leadingEntry } from "../entries.ts";
import {
  type ContestRow,
  type ContestStore,
  type EntryRow,
  leagueKey,
  parseContestKey,
} from "../tables.ts";

/** The latest are listed. It is five years of dailies. */
const MOST_LISTED = { daily: 2000, challenge: 500 };

export async function readHistory(
  store: ContestStore,
  tokens: readonly string[],
): Promise<Responses["history"]> {
  if (tokens.length === 0) return { tokens, challenges: [], dailies: [] };
  const hashes = tokens.map(hashToken);
  const entries = store
    .selectFrom("battlewords_entries")
    .innerJoin("battlewords_contests", "key", "contest")
    .selectAll("battlewords_entries")
    .where("player", "in", hashes);
  const dailies = await entries
    .where("kind", "=", "daily")
    .orderBy("contest", "desc")
    .limit(MOST_LISTED.daily)
    .execute();
  const challenges = await entries
    .select(["kind", "options", "target_score", "target_millis", "made_at"])
    .where("kind", "!=", "daily")
    .orderBy("made_at", "desc")
    .limit(MOST_LISTED.challenge)
    .execute();
  return {
    tokens,
    dailies: [...Map.groupBy(dailies, ({ contest }) => contest).values()].flatMap(
      (rivals) => toPastDaily(leadingEntry(rivals) as EntryRow) ?? [],
    ),
    challenges: [...Map.groupBy(challenges, ({ contest }) => contest).values()].map((rivals) =>
      toPastChallenge(leadingEntry(rivals, rivals[0]?.kind) as ChallengeEntry),
    ),
  };
}

type ChallengeEntry = EntryRow & Omit<ContestRow, "key" | "revision" | "mirrored" | "used_on">;

function toPastChallenge(entry: ChallengeEntry): PastChallenge {
  const { kind, status, target_score: score, target_millis: millis } = entry;
  const maker = kind === "class" ? "teacher" : "sharer";
  return {
    id: nameOf(entry),
    part: status === "maker" ? maker : "player",
    title: (JSON.parse(entry.options) as Options).variant.title,
    target: score === null || millis === null ? undefined : { score, millis },
    since: entry.finished_at ?? entry.made_at,
  };
}

/** Gives nothing for a game that has not ended, or whose row was removed. */
function toPastDaily(entry: EntryRow): PastDaily | undefined {
  const { status, score, millis, finished_at } = entry;
  if (score === null || millis === null || finished_at === null) return undefined;
  return {
    date: nameOf(entry),
    startedAt: finished_at - millis,
    offset: entry.utc_offset ?? undefined,
    unranked: status === "visitor" || undefined,
    lostRank: status === "late" || status === "untimed" || status === "lucky" || undefined,
    name: entry.name || undefined,
    result: { score, millis, solved: entry.solved ?? undefined, ending: entry.ending ?? undefined },
  };
}

function nameOf(entry: EntryRow): string {
  const contest = parseContestKey(entry.contest);
  return contest.kind === "daily" ? contest.date : contest.id;
}

/** How each of these players stands in a daily. One who has made no move is left out. */
export async function readDailyResults(
  store: ContestStore,
  players: readonly string[],
  date: Day,
  rooms: Rooms,
): Promise<Map<string, DailyResult>> {
  const results = new Map<string, DailyResult>();
  if (players.length === 0) return results;
  const entries = await store
    .selectFrom("battlewords_tokens as token")
    .innerJoin("battlewords_entries as entry", "entry.player", "token.hash")
    .selectAll("entry")
    .select("token.player as owner")
    .where("token.player", "in", players)
    .where("entry.contest", "=", leagueKey({ kind: "daily", date }))
    .execute();
  for (const [player, rivals] of Map.groupBy(entries, ({ owner }) => owner)) {
    const result = await resultOf(leadingEntry(rivals) as EntryRow, rooms);
    if (result) results.set(player, result);
  }
  return results;
}

async function resultOf(entry: EntryRow, rooms: Rooms): Promise<DailyResult | undefined> {
  const { status, score, millis, room } = entry;
  if (status === "finished" && score !== null && millis !== null) {
    return { state: "finished", score, millis };
  }
  if (status === "removed" || entry.attempts > 1 || score !== null) return { state: "played" };
  const table = room === null ? undefined : (await rooms.find(room))?.table;
  if (!table?.sequence) return undefined;
  return { state: table.outcome ? "played" : "playing" };
}
