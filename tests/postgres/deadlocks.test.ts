import { expect, test } from "vitest";
import { addContest } from "#games/battlewords/server/contests.ts";
import { finishEntry, removePlayer } from "#games/battlewords/server/entries.ts";
import { storeRecords } from "#games/battlewords/server/hub/queries.ts";
import { readLeaderboard } from "#games/battlewords/server/standings/leaderboard.ts";
import { dailiesOfWeek } from "#games/battlewords/server/standings/updates.ts";
import { leagueKey, MIGRATIONS } from "#games/battlewords/server/tables.ts";
import { testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";

const WEEK = { kind: "week", date: "2026-03-11" };
const DAYS = dailiesOfWeek(WEEK.date).slice(0, 3);
const PLAYERS = [..."abcdefghijkl"];

async function twoServers() {
  const data = testFolder();
  const open = () => testStorage([{ id: "battlewords", migrations: MIGRATIONS }], data);
  return [(await open()).database, (await open()).database];
}

const recordOf = (player, score) => ({
  status: "finished",
  player,
  name: player,
  named_at: 0,
  score,
  millis: score * 1000,
  finished_at: 1,
});

function restore(store, day, parts) {
  return storeRecords(store, day, parts, new AbortController().signal);
}

async function expectWeek(store, games) {
  const { rows, players } = (await readLeaderboard(store, WEEK, { size: 100 })).value;
  expect(rows.map((row) => row.games)).toEqual(games);
  expect(players).toBe(games.length);
}

test("two servers restore a week's dailies at once, in opposite orders", async () => {
  const [one, other] = await twoServers();
  const parts = PLAYERS.map(recordOf);
  await Promise.all(
    DAYS.flatMap((day) => [restore(one, day, parts), restore(other, day, parts.toReversed())]),
  );
  await expectWeek(one, Array(PLAYERS.length).fill(3));
});

test("players remove all their rows while others finish on the same days", async () => {
  const [one, other] = await twoServers();
  const parts = PLAYERS.map((player) => recordOf(player, 3));
  for (const contest of DAYS) {
    await addContest(one, { contest, kind: "daily", options: {}, madeAt: 0 });
    await restore(one, contest, parts);
  }
  const newcomers = PLAYERS.map((player, n) => ({ player: `new ${player}`, contest: DAYS[n % 3] }));
  const playing = { name: "", status: "playing", attempts: 1 };
  await one
    .insertInto("battlewords_entries")
    .values(
      newcomers.map(({ player, contest }) => ({ ...playing, player, contest: leagueKey(contest) })),
    )
    .execute();

  // The same as a week with one day removed, so that both change the same counts.
  const result = { score: 6, millis: 6000, finishedAt: 1 };
  await Promise.all([
    ...PLAYERS.map((player) => one.transaction().execute((all) => removePlayer(all, player))),
    ...newcomers.map((entry) =>
      other.transaction().execute((all) => finishEntry(all, { ...entry, ...result })),
    ),
  ]);
  await expectWeek(one, Array(PLAYERS.length).fill(1));
});
