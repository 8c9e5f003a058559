import { pino } from "pino";
import { addContest, findContest, markChanged } from "#games/battlewords/server/contests.ts";
import {
  addMaker,
  findEntry,
  finishEntry,
  removeEntry,
  removePlayer,
  renameEntry,
} from "#games/battlewords/server/entries.ts";
import { DAY, expireChallenges, recordUse } from "#games/battlewords/server/expiry.ts";
import { HubClient } from "#games/battlewords/server/hub/client.ts";
import { Dataset } from "#games/battlewords/server/hub/dataset.ts";
import { makeErrorReporter } from "#games/battlewords/server/hub/errors.ts";
import { DatasetCipher } from "#games/battlewords/server/hub/files/cipher.ts";
import { HistoryCompactor } from "#games/battlewords/server/hub/history.ts";
import { IdleDays } from "#games/battlewords/server/hub/idle-days.ts";
import { listUnmirrored } from "#games/battlewords/server/hub/queries.ts";
import { DatasetReader } from "#games/battlewords/server/hub/reader.ts";
import { DatasetWriter } from "#games/battlewords/server/hub/writer.ts";
import { readLeaderboard } from "#games/battlewords/server/standings/leaderboard.ts";
import { leagueKey } from "#games/battlewords/server/tables.ts";
import { REPO, TOKEN } from "./hub-stand-in.ts";
import { testContestStore } from "./store.ts";

export const SECRET = "a secret that only these tests know";
export const NOON = Date.parse("2026-03-04T12:00:00Z");
export const WORDS = ["KELP", "MAST", "CORAL", "WHARF", "ANCHOR", "LAGOON"];

const VARIANT = {
  list: "classic",
  mode: "classic",
  spacer: 1,
  difficulty: "normal",
  crossword: false,
  practice: false,
};

export const challenge = (id) => ({ kind: "challenge", id });
export const daily = (date) => ({ kind: "daily", date });

export const GAME = challenge("BCDFGHJK");
export const OTHER = challenge("LMNPQRST");
export const CLASS = challenge("LMNPQRST");
export const TODAY = daily("2026-03-04");

/** Where a challenge made at noon is written. */
export const pathOf = ({ id }) => `games/20260304T120000Z-rumpus-${id}/settings.json`;

/**
 * One server's database, clock and log, with shortcuts for players' actions and for the mirror's
 * reads and writes.
 */
export async function testSite(hub, { secret = SECRET, token = TOKEN, repo = REPO, ...more } = {}) {
  const store = more.store ?? (await testContestStore());
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const now = () => site.time - site.setBack;
  const runningTime = () => site.days * DAY + site.time - NOON;
  const closed = new AbortController().signal;
  const client = new HubClient({ endpoint: hub.url, repo, token }, closed, more.timeout);
  const report = makeErrorReporter({ log, token, closed, now });
  const context = {
    store,
    dataset: new Dataset(client),
    cipher: new DatasetCipher(secret),
    log,
    closed,
    now,
    runningTime,
    report,
  };
  const reader = new DatasetReader(context);
  const writer = new DatasetWriter(context, reader);
  const idleDays = new IdleDays(context);
  const change = (work) => store.transaction().execute(work);
  const begin = (all, contest, player, name = player) =>
    all
      .insertInto("battlewords_entries")
      .values({ contest: leagueKey(contest), player, name, status: "playing", attempts: 1 })
      .execute();
  const site = {
    store,
    dataset: context.dataset,
    log,
    logged,
    now,
    report,
    runningTime,
    time: NOON,
    /** For how long the site has run. */
    days: 0,
    setBack: 0,
    use: (contest) => recordUse(store, contest, runningTime()),
    expire: () => expireChallenges(store, { runningTime: runningTime(), isMirrored: true }),
    writeIdleDays: () => idleDays.write(),
    read: () => reader.readAll(),
    write: () => writer.write(),
    /** Checks the history, as a server does at start-up and after every hundred commits. */
    compact: () => new HistoryCompactor(context, client, writer).compact(),
    make(contest, { words = WORDS, ...fields } = {}) {
      const kind = contest.kind === "daily" ? "daily" : "shared";
      const options = { variant: VARIANT, words };
      return addContest(store, { contest, kind, options, madeAt: now(), ...fields });
    },
    addMaker: (contest, player) => addMaker(store, contest, player),
    begin: (contest, player) => begin(store, contest, player),
    /** Takes scores by player. Each player's name is their key, and each game takes a minute. */
    finish: (contest, scores) =>
      change(async (all) => {
        for (const [player, score] of Object.entries(scores)) {
          await begin(all, contest, player);
          await finishEntry(all, { contest, player, score, millis: 60_000, finishedAt: now() });
        }
      }),
    /** Ends a player's game of 59 points, which the luck rule leaves unranked. */
    finishTooLucky: (contest, player) =>
      change(async (all) => {
        const result = { score: 59, millis: 67, finished_at: now() };
        await all
          .insertInto("battlewords_entries")
          .values({
            contest: leagueKey(contest),
            player,
            name: "",
            status: "lucky",
            attempts: 1,
            ...result,
          })
          .execute();
        await markChanged(all, leagueKey(contest));
      }),
    removeAll: (player) => change((all) => removePlayer(all, player)),
    rename: (contest, player, name) =>
      change((all) => renameEntry(all, contest, player, name, now())),
    remove: (contest, player) => change((all) => removeEntry(all, contest, player)),
    find: (contest) => findContest(store, contest),
    entry: (contest, player) => findEntry(store, contest, player),
    board: async (league) => (await readLeaderboard(store, league, { size: 100 })).value,
    rows: async (league) => (await site.board(league)).rows.map((r) => `${r.name} ${r.score}`),
    unmirrored: async () => (await listUnmirrored(store)).map(({ key }) => key),
  };
  return site;
}

/** A server on which Ann has scored 40 in a contest, which is not yet in the dataset. */
export async function siteWithResult(hub, { contest = GAME, target, ...settings } = {}) {
  const site = await testSite(hub, settings);
  await site.make(contest, { target });
  await site.finish(contest, { Ann: 40 });
  return site;
}

/** An empty server that has read the dataset. */
export async function restoredSite(hub, settings = undefined) {
  const site = await testSite(hub, settings);
  await site.read();
  return site;
}
