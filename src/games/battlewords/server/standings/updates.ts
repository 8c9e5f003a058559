import { sql } from "kysely";
import { addDays, type Day, mondayOf } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { Contest } from "../../contests/contest.ts";
import { type ContestStore, leagueKey, type StandingColumns } from "../tables.ts";
import { LONGEST_GAME, sortKeyOf, updateCounts } from "./counts.ts";

/** Each change in this file takes several statements, so call it inside a transaction. */

export interface Finish {
  readonly contest: Contest;
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly millis: Millis;
  readonly finishedAt: Millis;
}

type GameResult = Omit<StandingColumns, "league" | "id" | "sort_key">;

/** Adds a player's row, unless they have one. A daily's result is also added to its week. */
export async function addStanding(store: ContestStore, finish: Finish): Promise<void> {
  const { contest, player, name, score, finishedAt } = finish;
  // The time is clamped, because a server's clock can be set back during a game and a dataset can
  // hold any value.
  const millis = Math.min(Math.max(Math.round(finish.millis), 0), LONGEST_GAME);
  const game = { player, name, score, millis, games: 1, finished_at: finishedAt };
  const league = leagueKey(contest);
  const added = await store
    .insertInto("battlewords_standings")
    .values({ ...game, league, id: freshId() })
    .onConflict((conflict) => conflict.columns(["league", "player"]).doNothing())
    .returning("sort_key")
    .executeTakeFirst();
  if (!added) return;
  await updateCounts(store, league, { to: added.sort_key });
  if (contest.kind === "daily") await addToWeek(store, contest.date, game);
}

async function addToWeek(store: ContestStore, date: Day, game: GameResult): Promise<void> {
  const league = leagueKey({ kind: "week", date });
  const total = await store
    .insertInto("battlewords_standings")
    .values({ ...game, league, id: freshId() })
    .onConflict((conflict) =>
      conflict.columns(["league", "player"]).doUpdateSet({
        score: sql`battlewords_standings.score + excluded.score`,
        millis: sql`battlewords_standings.millis + excluded.millis`,
        games: sql`battlewords_standings.games + 1`,
        // Each day's row starts out anonymous, and must not erase the name on the week's row.
        ...(game.name !== "" && { name: game.name }),
      }),
    )
    .returning(["sort_key", "games"])
    .executeTakeFirstOrThrow();
  const from = total.games > 1 ? total.sort_key - sortKeyOf(game) : undefined;
  await updateCounts(store, league, { from, to: total.sort_key });
}

/** Removes a player's row, if they have one. A daily's result is also subtracted from its week. */
export async function removeStanding(
  store: ContestStore,
  contest: Contest,
  player: string,
): Promise<void> {
  const league = leagueKey(contest);
  const game = await store
    .deleteFrom("battlewords_standings")
    .where((row) => row.and({ league, player }))
    .returningAll()
    .executeTakeFirst();
  if (!game) return;
  await updateCounts(store, league, { from: game.sort_key });
  if (contest.kind === "daily") await takeFromWeek(store, contest.date, game);
}

async function takeFromWeek(store: ContestStore, date: Day, game: GameResult): Promise<void> {
  const league = leagueKey({ kind: "week", date });
  const { player } = game;
  const total = await store
    .updateTable("battlewords_standings")
    .set((row) => ({
      score: row("score", "-", game.score),
      millis: row("millis", "-", game.millis),
      games: row("games", "-", 1),
    }))
    .where((row) => row.and({ league, player }))
    .returning(["id", "name", "sort_key", "games"])
    .executeTakeFirstOrThrow();
  const to = total.games > 0 ? total.sort_key : undefined;
  await updateCounts(store, league, { from: total.sort_key + sortKeyOf(game), to });
  if (total.games === 0) {
    await store.deleteFrom("battlewords_standings").where("id", "=", total.id).execute();
  } else if (game.name !== "" && total.name === game.name) {
    // A row is often removed because of its name, so the week's row must not keep that name.
    await setName(store, league, player, await latestName(store, date, player));
  }
}

async function latestName(store: ContestStore, date: Day, player: string): Promise<string> {
  const days = dailiesOfWeek(date).map(leagueKey);
  const latest = await store
    .selectFrom("battlewords_standings")
    .select("name")
    .where("league", "in", days)
    .where("player", "=", player)
    .where("name", "!=", "")
    .orderBy("league", "desc")
    .executeTakeFirst();
  return latest?.name ?? "";
}

/** Renames a player's row, if they have one. For a daily it also renames their row in the week. */
export async function renameStanding(
  store: ContestStore,
  contest: Contest,
  player: string,
  name: string,
): Promise<void> {
  const hasRow = await setName(store, leagueKey(contest), player, name);
  if (hasRow && contest.kind === "daily") {
    await setName(store, leagueKey({ kind: "week", date: contest.date }), player, name);
  }
}

async function setName(
  store: ContestStore,
  league: string,
  player: string,
  name: string,
): Promise<boolean> {
  const renamed = await store
    .updateTable("battlewords_standings")
    .set({ name })
    .where((row) => row.and({ league, player }))
    .returning("id")
    .execute();
  return renamed.length > 0;
}

/** The seven dailies, Monday to Sunday, of the week that holds a date. */
export function dailiesOfWeek(date: Day): Contest[] {
  const monday = mondayOf(date);
  return Array.from({ length: 7 }, (_, days) => ({ kind: "daily", date: addDays(monday, days) }));
}
