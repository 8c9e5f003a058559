import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { device, RULES } from "#tests/support/battlewords/wire.ts";
import { PLODDER, raceKit } from "#tests/support/race.ts";
import { query } from "#tests/support/storage.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";
import { Rooms } from "../rooms/rooms.ts";
import { Quotas } from "./quota.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const DAILY = { kind: "daily", date: "2026-03-11" };

let time;
const wait = (duration) => {
  time += duration;
};

// The limits read this clock, which moves only when a test says so.
beforeEach(() => {
  time = Date.parse(`${DAILY.date}T12:00Z`);
  vi.spyOn(Date, "now").mockImplementation(() => time);
});
afterEach(() => vi.restoreAllMocks());

describe("over the wire", () => {
  test("a rematch counts as a new table", async () => {
    // 100 tables in a minute.
    const server = await serveHere({ env: { LIMIT_SCALE: "0.1" } });
    const answers = [];
    async function dealOverAndOver() {
      const connection = await openSocket(
        server,
        await post(server, "host", { name: "Ann" }, "number8"),
      );
      await connection.ask("seat-bot", { seat: 1, name: "Bot", bot: "easy:lisa" });
      await connection.ask("start");
      return async () => {
        for (let n = 0; n < 25; n++) {
          answers.push(
            (await connection.ask("again", { table: connection.sees.table.id })).refusal?.code,
          );
        }
      };
    }
    const dealers = await Promise.all(Array.from({ length: 5 }, dealOverAndOver));
    await Promise.all(dealers.map((deal) => deal()));
    expect(answers.filter((code) => code === "too-many")).toHaveLength(30);
    expect(await query(server, "SELECT room_id FROM journal WHERE sequence = 0")).toHaveLength(100);
    expect((await post(server, "host", { name: "Ann" })).status, "another game").toBe(200);
  });

  test("once an address has had its bytes, no route starts anything until the next day", async () => {
    // 100 KB, and one table in a minute.
    const server = await serveHere({ env: { LIMIT_SCALE: "0.001" } });
    const pupil = device(server);
    const { ticket } = await pupil.ask("attempt", { contest: DAILY });
    let tries = 0;
    do wait(MINUTE);
    while (++tries < 100 && (await device(server).ask("attempt", { contest: DAILY })).ticket);

    const starts = (from) => [
      post(from, "host", { name: "Ann" }),
      post(from, "host", { name: "Ann" }, "number8"),
      device(from).ask("attempt", { contest: DAILY }),
      device(from).share(),
    ];
    const stored = () =>
      query(server, "SELECT id FROM rooms UNION ALL SELECT player FROM battlewords_entries");
    const before = await stored();
    const againstAi = post(server, "ai", { name: "Ann", opponent: "sparky" });
    for (const answer of await Promise.all([againstAi, ...starts(server)])) {
      expect(answer).toMatchObject({ status: 429, refusal: { code: "too-many-today" } });
    }
    expect(await stored()).toEqual(before);

    expect((await pupil.ask("attempt", { contest: DAILY })).ticket).toEqual(ticket);
    expect((await (await openSocket(server, ticket)).play({ type: "give-up" })).type).toBe(
      "accepted",
    );
    const neighbour = { ...server, headers: { "X-Forwarded-For": "192.0.2.1" } };
    for (const { status } of await Promise.all(starts(neighbour))) expect(status).toBe(200);
    wait(DAY);
    for (const { status } of await Promise.all(starts(server))) expect(status).toBe(200);
  });

  test("names that are slow to check use up an address's minute, on every route that takes one", async () => {
    // 600 spellings in a minute.
    const server = await serveHere({ env: { LIMIT_SCALE: "0.02" } });
    const connection = await openSocket(
      server,
      await post(server, "host", { name: "Ann" }, "number8"),
    );
    const pupil = device(server);
    await pupil.ask("attempt", { contest: DAILY, name: "#theX Xthe!qq#xxx!* v*" });

    const answers = await Promise.all([
      post(server, "host", { name: "Ben" }),
      post(server, "host", { name: "Ben" }, "number8"),
      connection.ask("seat-bot", { seat: 1, name: "Bot", bot: "easy:lisa" }),
      pupil.ask("attempt", { contest: DAILY, name: "Ben" }),
      pupil.ask("rename", { contest: DAILY, name: "Ben" }),
      pupil.share({ variant: { ...RULES, list: "own", title: "Week 3" } }),
    ]);
    for (const { refusal } of answers) {
      expect(refusal).toEqual({ code: "too-many", data: { retryAfter: 60 } });
    }

    expect(await pupil.ask("attempt", { contest: DAILY }), "no name").toHaveProperty("ticket");
    const neighbour = { ...server, headers: { "X-Forwarded-For": "192.0.2.1" } };
    expect((await post(neighbour, "host", { name: "Ben" })).status).toBe(200);
    wait(MINUTE + 1);
    expect((await post(server, "host", { name: "Ben" })).status).toBe(200);
  });

  test("an address makes only so many challenges in a day, and refused ones do not count", async () => {
    // One in a minute, and two in a day.
    const server = await serveHere({ env: { LIMIT_SCALE: "0.001" } });
    const codes = [];
    for (const fields of [{}, { words: [] }, {}, {}]) {
      wait(MINUTE);
      codes.push((await device(server).share(fields)).refusal?.code);
    }
    expect(codes).toEqual([undefined, "malformed", undefined, "too-many-today"]);
  });
});

describe("in a game without end", () => {
  const PLAN = { options: { goal: 1_000_000 }, places: [PLODDER] };

  /** A person and a bot. The person's address may store 15 KB in a day. */
  async function sitDown() {
    const environment = testEnvironment();
    const rooms = new Rooms([raceKit], environment);
    const quotas = new Quotas();
    const quotaOf = (address) => quotas.of({ address, limitScale: 0.0001 });
    const quota = quotaOf("192.0.2.1");
    const { value: ticket } = await rooms.create(raceKit, { name: "Ann", quota }, PLAN);
    const heard = [];
    async function connect(address) {
      const connection = await rooms.connect(ticket, (each) => heard.push(each), quotaOf(address));
      onTestFinished(connection.close);
      return connection;
    }
    const connection = await connect("192.0.2.1");
    const table = () => heard.findLast(({ snapshot }) => snapshot).snapshot.table;
    async function move(id) {
      const { sequence } = table();
      await connection.request({ type: "move", id, table: table().id, sequence, move: { add: 1 } });
    }
    return { environment, rooms, quota, heard, connect, table, move };
  }

  const isRefusal = ({ type }) => type === "refused";

  test("moves stop at the day's bytes", async () => {
    const { environment, heard, table, move } = await sitDown();
    for (let n = 0; n < 1000 && !heard.some(isRefusal); n++) {
      await move(`move-${n}`);
      const isMyTurn = () => table().waitingFor.includes(0) || heard.some(isRefusal);
      await vi.waitUntil(isMyTurn, { timeout: 15_000, interval: 1 });
    }
    expect(heard.find(isRefusal).refusal.code).toBe("too-many-today");
    expect(environment.store.lines.length).toBeGreaterThan(30);
    expect(
      JSON.stringify([environment.store.lines, [...environment.store.rooms]]).length,
    ).toBeLessThan(15_000);
  });

  /** Uses up the address's bytes just as the bot comes to move. */
  async function stallBot() {
    const seated = await sitDown();
    const { quota, heard, table, move } = seated;
    await move("ready");
    await expect.poll(() => table().sequence).toBe(2);
    await move("first");
    await quota.chargeRecord({ filler: "x".repeat(15_000) });
    await expect
      .poll(() => heard.find(isRefusal))
      .toEqual({
        type: "refused",
        refusal: { code: "too-many-today", data: { retryAfter: DAY / 1000 } },
      });
    expect([table().sequence, seated.environment.errors]).toEqual([3, []]);
    return seated;
  }

  test("a bot waits, and says why, until the next day", async () => {
    const { rooms, table } = await stallBot();
    wait(DAY + 1);
    await rooms.upkeep.runDueWork();
    await expect.poll(() => table().sequence).toBe(4);
  });

  test("a bot plays on for someone at another address", async () => {
    const { connect, table } = await stallBot();
    await connect("192.0.2.2");
    await expect.poll(() => table().sequence).toBe(4);
  });
});
