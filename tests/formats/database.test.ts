// The samples are frozen, and hold one site. server-4 was stored by Rumpus 0.1.0, and each later
// one is that site as tools/freeze-database.ts upgraded it. A family was added to it in server-7,
// and a class in server-8. Every one must still open.
import { Database } from "bun:sqlite";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { restore } from "#server/backup/restore.ts";
import { RunningTime } from "#server/clocks.ts";
import { latestVersion } from "#server/database/migrate.ts";
import { migrationsOf, openStorage } from "#server/database/open.ts";
import { expireRooms, ROOM_LIFE } from "#server/rooms/expiry.ts";
import { askLessons, sitAtBoard } from "#tests/support/battlewords/lessons.ts";
import { device } from "#tests/support/battlewords/wire.ts";
import { inClass } from "#tests/support/classes.ts";
import { inGroup } from "#tests/support/groups.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { query, testDatabaseConfig, testStorage } from "#tests/support/storage.ts";
import { watchAt } from "#tests/support/watching.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const TWO_PLAYERS = { room: "1a2b1a545032671d8c0c", token: "YewIzLlT1Q_bec9JkmwGtNrxmKqDvOqh" };
const WITH_CHATTY = { room: "1a2b1a545b14af6983fd", token: "C5i0HXApLwDMZGoi99SjbGttd-fKdMVO" };
const NUMBER8 = { room: "1a2b1a54eb10f0e0b71f", token: "e3QpFxKF-29C05_MpP9CfWe2OFeU-w-5" };
const INVITE = { room: "1a2b1a5459c730150bde", invite: "8c6db3e50d28a445aa30" };
const WARMER_ENDED = { room: "1a2c19930e29c1425726", token: "Raau6DiZc6bzeKexnAhpF602Am2O562V" };
const NUMBER8_ENDED = { room: "1a2c19931554c5d34864", token: "CWP2yA1bYC09_q_kTDOZMOSiHlHZlHHM" };
const WITH_STAND_IN = { room: "1a2c199352f5734ca6c3", token: "a6qmf1iBhYT2ZE51kOlz0Vh_7AAuzniA" };
const LESSON = { kind: "challenge", id: "N5TFC4CL" };
const DAILY = { kind: "daily", date: "2026-03-11" };
const CHALLENGE = { kind: "challenge", id: "KB55WWWN" };
const WEEK = { kind: "week", date: "2026-03-11" };
const FAMILY = {
  group: "018fe1d2b067e60c4c9e",
  code: "VMTX6P",
  annsTablet: "SiW7048oobMHEFp1QygcMIIaub6EdRxO",
  annsFile: "zZoGclub2yKKLxtLGDWm0Fz3uID7smFn",
  watched: { room: "1a2cb1dc36b593b5aa21", token: "900221b2e83e9a4157d6" },
  tableCode: "PHTTKD",
  challenge: "67QX2QLT",
};
const CLASS = {
  group: "0100bd5b80f12147a706",
  code: "6H9MHK",
  invite: "5-JBrPIu3_nVIsYGYM2BIZyXlSweXine",
  teacher: "ahR4aYsQaOj-y5fTRQnfb1ADF4Vqq-bX",
  homework: { id: "0a10d007d5f1aa0a94bf" },
  ben: { pupil: "a1ce484343e69fa6c974", pictures: ["owl", "fox"] },
};

const sample = (name) => join(import.meta.dirname, name);
const guessesIn = ({ sees }) => sees.table.view.guesses.map(({ number }) => number);
const namesIn = ({ rows }) => rows.map(({ rank, name, score }) => [rank, name, score]);

const SAMPLES = readdirSync(import.meta.dirname).flatMap(
  (file) => /(.+)\.sqlite$/.exec(file)?.[1] ?? [],
);

const WAYS = {
  "as it is": (name, site) =>
    inject("onPostgres")
      ? query(site, readFileSync(sample(`${name}.sql`), "utf8"))
      : copyFileSync(sample(`${name}.sqlite`), join(site.data, "rumpus.sqlite")),
  "restored from a backup": (name, site) => restore(sample(`${name}.sqlite`), SERVED_GAMES, site),
};
const CASES = SAMPLES.flatMap((name) => Object.keys(WAYS).map((way) => [name, way]));
const casesFrom = (first) =>
  CASES.filter(([name]) => Number(name.slice("server-".length)) >= first);

async function siteFrom(name, way = "as it is") {
  const site = await testDatabaseConfig();
  await WAYS[way](name, site);
  return site;
}

const serve = ({ data }) => serveHere({ data, now: () => Date.parse("2026-03-11T12:10Z") });

test.each(CASES)("%s, %s: every game plays on", async (name, way) => {
  const site = await siteFrom(name, way);
  const server = await serve(site);

  const guesser = await openSocket(server, TWO_PLAYERS);
  await guesser.guess(50);
  expect(guessesIn(guesser)).toEqual([1, 100, 50]);
  expect((await post(server, "invitation", INVITE)).places[0].name).toBe("Cy");
  expect((await post(server, "join", { name: "Ed", gameId: 18 })).seat).toBe(1);
  expect(guessesIn(await openSocket(server, WITH_CHATTY))).toEqual([7, 50]);
  const spent = await query(
    site,
    "SELECT calls FROM number_warmer_calls WHERE caller = 'everyone'",
  );
  expect(spent).toEqual([{ calls: 1 }]);

  expect(await device(server).share()).toMatchObject({ id: CHALLENGE.id, target: { score: 41 } });
  const ben = device(server, "ben-frozen-device-token-1");
  const game = await ben.sit(CHALLENGE);
  for (const word of game.words.slice(2)) await game.uncover(word);
  expect(namesIn(await ben.standings(CHALLENGE))).toEqual([
    [1, "Zoë", 59],
    [2, "Ben", 41],
  ]);
  expect(namesIn(await ben.standings(WEEK))).toEqual([[1, "Zoë", 59]]);

  const cards = await openSocket(server, NUMBER8);
  expect(cards.sees.table.view.laid[0].map(({ number }) => number)).toEqual([7, 6]);
  await cards.play({ type: "draw", from: "discard" });
  expect(cards.sees.table.view.hand.map(({ id }) => id)).toContain("green-12-2");
  expect(server.errors).toEqual([]);
});

test.each(CASES)("%s, %s: endings, results and stand-ins are kept", async (name, way) => {
  const server = await serve(await siteFrom(name, way));

  const warmer = await openSocket(server, WARMER_ENDED);
  expect([guessesIn(warmer), warmer.sees.table.outcome.winners]).toEqual([[1, 90], [0]]);
  expect((await openSocket(server, NUMBER8_ENDED)).sees.table.outcome.winners).toEqual([1]);
  expect((await post(server, "journal", NUMBER8_ENDED, "number8")).lines).toHaveLength(139);

  const cy = await openSocket(server, WITH_STAND_IN);
  expect(cy.sees.places).toMatchObject([{ name: "Cy" }, { standIn: true }, { bot: "hard:lisa" }]);
  expect((await cy.play({ type: "draw", from: "deck" })).type).toBe("accepted");

  const teacher = device(server, "teacher-frozen-device-token-1");
  expect(await teacher.ask("challenge", { id: LESSON.id })).toMatchObject({ isYours: true });
  expect(namesIn(await teacher.standings(LESSON))).toEqual([[1, "Cy", 59]]);

  const di = device(server, "di-frozen-device-token-1");
  const daily = await di.sit(DAILY);
  for (const word of daily.words.slice(2)) await daily.uncover(word);
  expect((await di.standings(DAILY)).rows.map((row) => row.name)).toEqual(["Zoë", "Di"]);
  expect(server.errors).toEqual([]);
});

test.each(casesFrom(7))(
  "%s, %s: a cookie brings back a player and their family",
  async (name, way) => {
    const server = await serve(await siteFrom(name, way));
    const ann = inGroup(fakeBrowser(server), FAMILY.group);
    ann.cookies.set("rumpus-player", FAMILY.annsTablet);

    expect(await ann.overview()).toMatchObject({ name: "Ann", copy: "on" });
    expect(await ann.devices()).toHaveLength(3);
    const family = await ann.view();
    expect(family).toMatchObject({
      code: FAMILY.code,
      members: [{ name: "Ann" }, { name: "Ben" }],
      newcomers: [{ name: "Cat" }],
      tables: [{ room: FAMILY.watched.room, pace: "relaxed", yourSeat: 0 }],
    });
    expect(family.games.flatMap(({ wins }) => wins)).toMatchObject([
      { member: family.members[1].id, thisMonth: { wins: 1 }, ever: { wins: 1 } },
    ]);
    expect((await ann.sitAt({ ...FAMILY.watched, seat: 0 })).sees.table.view.hand).toHaveLength(10);
    expect((await watchAt(server, FAMILY.watched)).sees.places).toHaveLength(2);
    expect((await ann.post("code/find", { code: FAMILY.tableCode })).path).toMatch(/^.number8/);
    const { content } = (await ann.post("copy/read")).copy;
    expect(content).toBe(readFileSync(sample("copy-1.txt"), "utf8").trim());
    expect((await ann.post("push/status")).subscription.language).toBe("fr");
    const { challenges } = await ann.post("battlewords/history");
    expect(challenges).toMatchObject([{ id: FAMILY.challenge }]);
    const imported = await fakeBrowser(server).post("link/preview-key", { key: FAMILY.annsFile });
    expect(imported.target.name).toBe("Ann");
    expect(server.errors).toEqual([]);
  },
);

test.each(casesFrom(8))("%s, %s: a class has its results, and plays on", async (name, way) => {
  const server = await serve(await siteFrom(name, way));
  const teacher = inClass(fakeBrowser(server), CLASS.group);
  teacher.cookies.set("rumpus-player", CLASS.teacher);
  async function marks() {
    const { pupils } = await askLessons(teacher, "report", { lesson: CLASS.homework.id });
    return pupils.map(({ name, results }) => [
      name,
      ...results.map(({ mark, wrong }) => [mark, ...wrong].join(" ")),
    ]);
  }
  expect((await teacher.ask("view")).joining.code).toBe(CLASS.code);
  expect(await marks()).toEqual([
    ["Ana", "known", "nearly ice creamz", "known"],
    ["Ben", "known", "not-reached", "missed photosynthesisz"],
    ["Cy", "not-reached", "not-reached", "not-reached"],
  ]);

  const ben = inClass(fakeBrowser(server), CLASS.group);
  await ben.ask("enter", { invite: CLASS.invite });
  await ben.ask("sign-in", CLASS.ben);
  await (await sitAtBoard(ben, CLASS.homework)).finish();
  expect((await marks())[1]).toEqual(["Ben", "known", "known", "nearly photosynthesisz"]);
  expect(server.errors).toEqual([]);
});

test("a room that 0.1.0 stored has its whole life ahead of it, whatever the date", async () => {
  const { database } = await testStorage(SERVED_GAMES, (await siteFrom("server-4")).data);
  const { now } = await RunningTime.open(database, () => 0);
  expect(await expireRooms(database, now() + ROOM_LIFE)).toBe(0);
  expect(await expireRooms(database, now() + ROOM_LIFE + 1)).toBe(13);
});

test.each(Object.entries(migrationsOf(SERVED_GAMES)))(
  "the latest format of %s has a frozen sample: make one with tools/freeze-database.ts",
  (owner, migrations) => {
    const frozen = SAMPLES.map((name) => {
      using file = new Database(sample(`${name}.sqlite`), { readonly: true });
      return file.query("SELECT version FROM formats WHERE owner = ?").get(owner)?.version;
    });
    expect(frozen).toContain(latestVersion(migrations));
  },
);

test.each(SAMPLES)("%s, upgraded, has the columns and indexes of a new site", async (name) => {
  const shape = inject("onPostgres")
    ? `SELECT table_name || ' ' || column_name || ' ' || data_type || ' ' || is_nullable AS part
       FROM information_schema.columns WHERE table_schema = current_schema()
       UNION ALL SELECT replace(indexdef, schemaname, '') FROM pg_indexes
       WHERE schemaname = current_schema() ORDER BY 1`
    : `SELECT item.name, part.name AS part, part.type, part."notnull"
       FROM sqlite_schema item LEFT JOIN pragma_table_xinfo(item.name) part ORDER BY 1, 2`;
  const [upgraded, fresh] = [await siteFrom(name), await testDatabaseConfig()];
  for (const { data } of [upgraded, fresh]) await testStorage(SERVED_GAMES, data);
  expect(await query(upgraded, shape)).toEqual(await query(fresh, shape));
});

describe("a database from before the first release is refused, and left as it is", () => {
  test.each([
    "UPDATE formats SET version = 3 WHERE owner = 'server'",
    "UPDATE formats SET version = 2 WHERE owner = 'battlewords'",
    "DROP TABLE formats",
  ])("%s", async (makeOlder) => {
    const site = await siteFrom("server-4");
    await query(site, makeOlder);
    const rooms = () => query(site, "SELECT * FROM rooms ORDER BY id");
    const before = await rooms();
    await expect(openStorage(site, SERVED_GAMES)).rejects.toThrow("before Rumpus 0.1.0");
    expect(await rooms()).toEqual(before);
  });
});
