import fc from "fast-check";
import { CompiledQuery } from "kysely";
import { expect, inject, test } from "vitest";
import { testContestStore } from "#tests/support/battlewords/store.ts";
import { LONGEST_GAME } from "./counts.ts";
import { playerOfRow, readLeaderboard } from "./leaderboard.ts";
import { addStanding, removeStanding, renameStanding } from "./updates.ts";

const CHALLENGE = { kind: "challenge", id: "AbCd1234" };
const daily = (date) => ({ kind: "daily", date });
const MONDAY = daily("2026-03-23");
const FRIDAY = daily("2026-03-27");
const SUNDAY = daily("2026-03-29");
const NEXT_MONDAY = daily("2026-03-30");
const WEEK = { kind: "week", date: "2026-03-25" };

function finish(store, contest, player, score, millis, name = player) {
  return addStanding(store, { contest, player, name, score, millis, finishedAt: 0 });
}

async function read(store, league, asking) {
  return (await readLeaderboard(store, league, { size: 20, ...asking })).value;
}

const ranksOf = ({ rows }) => rows.map(({ rank, name }) => `${rank} ${name}`);

test("score ranks first, then time, and an exact tie shares a rank", async () => {
  const store = await testContestStore();
  await finish(store, CHALLENGE, "slow", 40, 9_000_000);
  await finish(store, CHALLENGE, "hasty", 39, 1);
  await finish(store, CHALLENGE, "twin 1", 40, 5000, "twin");
  await finish(store, CHALLENGE, "twin 2", 40, 5000, "twin");
  await finish(store, CHALLENGE, "best", 40, 4999);
  const board = await read(store, CHALLENGE);
  expect(ranksOf(board)).toEqual(["1 best", "2 twin", "2 twin", "4 slow", "5 hasty"]);
  expect(board.spread).toEqual([
    { score: 39, players: 1 },
    { score: 40, players: 4 },
  ]);
});

test("a row that was stored with an invisible name is anonymous", async () => {
  const store = await testContestStore();
  await finish(store, CHALLENGE, "ghost", 40, 1, "\u3164");
  expect((await read(store, CHALLENGE)).rows).toMatchObject([{ name: "", score: 40 }]);
});

test("the next page repeats and skips nobody, though rows come and go before it", async () => {
  const store = await testContestStore();
  for (const [index, player] of [..."abcd"].entries()) {
    await finish(store, CHALLENGE, player, 40 - index, 1);
  }
  const { next } = await read(store, CHALLENGE, { size: 2 });
  await removeStanding(store, CHALLENGE, "b");
  await finish(store, CHALLENGE, "x", 50, 1);
  await finish(store, CHALLENGE, "y", 51, 1);
  const second = await read(store, CHALLENGE, { size: 2, after: next });
  expect(ranksOf(second)).toEqual(["4 c", "5 d"]);
  expect(second.next).toBeUndefined();
  for (const player of "cd") await removeStanding(store, CHALLENGE, player);
  expect((await read(store, CHALLENGE, { after: next })).rows).toEqual([]);
});

test.each(["", "1", "1_", "NaN_", `1e9_${"a".repeat(20)}`, `1_${"a".repeat(21)}`, "' OR 1=1 --"])(
  "the page after %j is refused",
  async (after) => {
    expect(await readLeaderboard(await testContestStore(), CHALLENGE, { size: 1, after })).toEqual({
      ok: false,
      refusal: { code: "malformed", data: { field: "after" } },
    });
  },
);

test("a row's ID names its player to the server alone, and only on its own leaderboard", async () => {
  const store = await testContestStore();
  await finish(store, MONDAY, "secret-hash", 40, 1, "Ana");
  await finish(store, MONDAY, "other-secret", 30, 1, "Bo");
  const day = await read(store, MONDAY, { player: "secret-hash", size: 1 });
  expect(JSON.stringify(day)).not.toContain("secret");
  expect(await playerOfRow(store, MONDAY, day.you.id)).toBe("secret-hash");
  expect(await playerOfRow(store, WEEK, day.you.id)).toBeUndefined();
});

test("a week keeps its name through an anonymous day, and loses a removed row's", async () => {
  const store = await testContestStore();
  const weekName = async () => (await read(store, WEEK)).rows[0].name;
  await finish(store, MONDAY, "p", 30, 1, "Ana");
  await finish(store, FRIDAY, "p", 30, 1, "");
  expect(await weekName()).toBe("Ana");
  await renameStanding(store, SUNDAY, "p", "Not played");
  expect(await weekName()).toBe("Ana");
  await finish(store, SUNDAY, "p", 30, 1, "");
  await renameStanding(store, SUNDAY, "p", "Unwelcome");
  expect(await weekName()).toBe("Unwelcome");
  await removeStanding(store, SUNDAY, "p");
  expect(await weekName()).toBe("Ana");
  await removeStanding(store, MONDAY, "p");
  expect(await weekName()).toBe("");
});

test("no time, however odd, outweighs a point", async () => {
  const store = await testContestStore();
  await finish(store, CHALLENGE, "ages", 41, Number.MAX_SAFE_INTEGER);
  await finish(store, CHALLENGE, "backwards", 40, -5000);
  const { rows } = await read(store, CHALLENGE);
  expect(rows.map(({ millis }) => millis)).toEqual([LONGEST_GAME, 0]);
});

const contests = [CHALLENGE, MONDAY, SUNDAY, NEXT_MONDAY];
const PLAYERS = [..."abcdefgh"];

/** Times bunch at the edges of the counts' buckets, where a mistake would show. */
const time = fc
  .tuple(fc.constantFrom(1, 2 ** 8, 2 ** 16, 2 ** 24, 2 ** 32), fc.integer({ min: -1, max: 1 }))
  .map(([edge, off]) => edge + off);

const change = fc.record({
  act: fc.constantFrom("enter", "enter", "enter", "rename", "withdraw"),
  contest: fc.constantFrom(...contests),
  player: fc.constantFrom(...PLAYERS),
  name: fc.constantFrom("", "Ana", "Bo"),
  score: fc.constantFrom(0, 1, 60, 60),
  millis: time,
});

/** The same changes, made to a plain list of games. */
async function apply(store, games, { act, ...game }) {
  const { contest, player, name } = game;
  const isIt = (other) => other.contest === contest && other.player === player;
  if (act === "enter") {
    await addStanding(store, { ...game, finishedAt: 0 });
    return games.some(isIt) ? games : [...games, game];
  }
  if (act === "rename") {
    await renameStanding(store, contest, player, name);
    return games.map((other) => (isIt(other) ? { ...other, name } : other));
  }
  await removeStanding(store, contest, player);
  return games.filter((other) => !isIt(other));
}

function sortNaively(games, league) {
  const counted = league === WEEK ? [MONDAY, SUNDAY] : [league];
  const own = games.filter(({ contest }) => counted.includes(contest));
  const totals = [...Map.groupBy(own, ({ player }) => player)].map(([player, played]) => ({
    player,
    ...(league !== WEEK && { name: played[0].name }),
    score: played.reduce((sum, { score }) => sum + score, 0),
    millis: played.reduce((sum, { millis }) => sum + millis, 0),
    games: played.length,
  }));
  const order = (one, other) => other.score - one.score || one.millis - other.millis;
  return totals
    .sort(order)
    .map((row) => ({ ...row, rank: 1 + totals.filter((other) => order(other, row) < 0).length }));
}

async function expectSorted(store, league, expected, size) {
  const rows = [];
  let page;
  do {
    page = await read(store, league, { size, after: page?.next });
    rows.push(...page.rows);
  } while (page.next);
  expect(rows.map(({ rank }) => rank)).toEqual(expected.map(({ rank }) => rank));
  expect(page.players).toBe(expected.length);
  const byScore = Map.groupBy(expected.toReversed(), ({ score }) => score);
  expect(page.spread).toEqual([...byScore].map(([score, all]) => ({ score, players: all.length })));
  for (const { player, ...row } of expected) {
    const { you } = await read(store, league, { size: 1, player });
    expect(you).toMatchObject(row);
    expect(rows).toContainEqual(you);
  }
}

test("after any entries, renames and withdrawals, every page agrees with a plain sort", async () => {
  const store = await testContestStore();
  const agrees = fc.asyncProperty(
    fc.array(change, { maxLength: 70, size: "max" }),
    fc.integer({ min: 1, max: 4 }),
    async (changes, size) => {
      const trial = await store.startTransaction().execute();
      try {
        let games = [];
        for (const one of changes) games = await apply(trial, games, one);
        for (const league of [...contests, WEEK]) {
          await expectSorted(trial, league, sortNaively(games, league), size);
        }
        for (const { contest, player } of games) await removeStanding(trial, contest, player);
        expect(await trial.selectFrom("battlewords_counts").selectAll().execute()).toEqual([]);
      } finally {
        await trial.rollback().execute();
      }
    },
  );
  await fc.assert(agrees, { seed: 6, numRuns: inject("onPostgres") ? 6 : 60 });
});

/** Every kind of query, with its parameters bound. */
async function allQueries(store) {
  const queries = [];
  const watched = store.withPlugin({
    transformQuery: ({ node, queryId }) => {
      queries.push(store.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  for (const player of PLAYERS) await finish(watched, MONDAY, player, 30, 1000);
  await finish(watched, SUNDAY, "a", 20, 1000);
  const { next, rows } = await read(watched, WEEK, { size: 1, player: "h" });
  await read(watched, WEEK, { size: 2, after: next });
  await playerOfRow(watched, WEEK, rows[0].id);
  await renameStanding(watched, SUNDAY, "a", "Ana");
  await removeStanding(watched, SUNDAY, "a");
  await removeStanding(watched, MONDAY, "a");
  return queries;
}

test.runIf(inject("onPostgres"))("among many rows, no query scans or sorts a league", async () => {
  const store = await testContestStore();
  const run = (text, values) => store.executeQuery(CompiledQuery.raw(text, values));
  const queries = await allQueries(store);
  const leagues = `unnest(ARRAY['daily/${MONDAY.date}', 'week/${MONDAY.date}']) league`;
  await run(`INSERT INTO battlewords_standings
    SELECT league, n, md5(league || n), '', n % 60, n, 1, 0 FROM ${leagues}, generate_series(1, 3000) n`);
  await run(`INSERT INTO battlewords_counts
    SELECT league, 0, n, 1 FROM ${leagues}, generate_series(1, 3000) n`);
  await run("ANALYZE battlewords_standings, battlewords_counts");

  const steps = [];
  for (const { sql, parameters } of queries.filter(({ sql }) => !sql.startsWith("insert"))) {
    const plan = (await run(`EXPLAIN ${sql}`, parameters)).rows.map((row) => row["QUERY PLAN"]);
    steps.push(...plan.filter((step) => /Scan|Sort {2}/.test(step)));
  }
  expect(steps.join()).toContain("battlewords_standings_in_order");
  expect(steps.filter((step) => /Seq Scan|Sort .* rows=\d{3}/.test(step))).toEqual([]);
});

test.skipIf(inject("onPostgres"))("every query goes straight to its rows by an index", async () => {
  const store = await testContestStore();
  const steps = new Set();
  for (const { sql, parameters } of await allQueries(store)) {
    const plan = await store.executeQuery(
      CompiledQuery.raw(`EXPLAIN QUERY PLAN ${sql}`, parameters),
    );
    for (const { detail } of plan.rows) {
      if (/battlewords_|B-TREE/.test(detail)) steps.add(detail.replace(/ USING .*INDEX \w+/, ""));
    }
  }
  expect([...steps].sort()).toEqual([
    "SEARCH battlewords_counts (league=? AND level=? AND bucket=?)",
    "SEARCH battlewords_counts (league=? AND level=? AND bucket>? AND bucket<?)",
    "SEARCH battlewords_counts (league=? AND level=?)",
    "SEARCH battlewords_standings (id=?)",
    "SEARCH battlewords_standings (league=? AND (sort_key,id)>(?,?))",
    "SEARCH battlewords_standings (league=? AND player=?)",
    "SEARCH battlewords_standings (league=?)",
  ]);
});
