// What people who come back cost: their list of tables, and the tables that wait for them.

import { Database } from "bun:sqlite";
import { strictEqual } from "node:assert";
import type { PlayerOverview } from "#engine/api/player.ts";
import type { Millis } from "#engine/game.ts";
import { databaseFileIn } from "#server/database/data-folder.ts";
import { freePort } from "../../tools/free-port.ts";
import type { Report } from "../report.ts";
import { openTables, quantile } from "./load.ts";
import { type RumpusProcess, startOnSqlite } from "./rumpus.ts";
import { openRelaxedNumber8 } from "./rumpus-tables.ts";

const OWN_TABLES = 10;
const ROUNDS = 2000;

/** The two sites take turns, so that whatever else the machine is doing slows each alike. */
export async function benchLists(): Promise<Report> {
  await using small = await startOnSqlite();
  await using large = await startOnSqlite();
  const askSmall = await seatPlayer(small, 1000);
  const askLarge = await seatPlayer(large, 100_000);
  const times: [Millis[], Millis[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    times[0].push(await askSmall());
    times[1].push(await askLarge());
  }
  const [thousandMs, hundredThousandMs] = [quantile(times[0], 0.5), quantile(times[1], 0.5)];
  const ratio = hundredThousandMs / thousandMs;
  return {
    rows: {
      "A player's tables, of 1,000": { measured: `${thousandMs.toFixed(2)} ms`, target: "" },
      "A player's tables, of 100,000": {
        measured: `${hundredThousandMs.toFixed(2)} ms; ${ratio.toFixed(2)}×`,
        target: "about 1×",
      },
    },
    figures: { lists: { thousandMs, hundredThousandMs, ratio } },
  };
}

/** Gives a player their tables among `rooms` in all. Returns a function that times their list. */
async function seatPlayer(server: RumpusProcess, rooms: number): Promise<() => Promise<Millis>> {
  const headers = { Origin: server.url, Cookie: "" };
  const post = (route: string, body: object): Promise<Response> =>
    fetch(`${server.url}/api/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
  for (let table = 0; table < OWN_TABLES; table++) {
    const seated = await post("number-warmer/ai", { name: "Ann", opponent: "sparky" });
    headers.Cookie = seated.headers.getSetCookie()[0]?.split(";")[0] ?? "";
  }
  copyPlayer(server.data, rooms / OWN_TABLES - 1);
  return async () => {
    const start = performance.now();
    const { player }: { player: PlayerOverview } = await (await post("player/overview", {})).json();
    const time = performance.now() - start;
    strictEqual(player.tables.length, OWN_TABLES);
    return time;
  };
}

/** Copies the only player, with their device, seats and rooms, which is far quicker than playing. */
function copyPlayer(data: string, copies: number): void {
  using file = new Database(databaseFileIn(data));
  file.run("PRAGMA busy_timeout = 2000");
  const numbers = `WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy LIMIT ${copies})`;
  const tables = {
    players: ["id"],
    devices: ["id", "player", "token_hash"],
    rooms: ["id"],
    seats: ["room", "player"],
  };
  for (const [table, ids] of Object.entries(tables)) {
    const { columnNames } = file.query(`SELECT * FROM ${table}`);
    const values = columnNames.map((name) => (ids.includes(name) ? `${name} || '-' || n` : name));
    file.run(`${numbers} INSERT INTO ${table} SELECT ${values.join()} FROM ${table}, copy`);
  }
  file.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

const WARM_UP_TABLES = 1000;
const IDLE_TABLES = 2000;

/** Compares the same Relaxed tables while their player is connected, and after they have gone. */
export async function benchRelaxed(): Promise<Report> {
  const metricsPort = await freePort();
  await using server = await startOnSqlite("--metrics-port", `${metricsPort}`);
  const site = { openTable: () => openRelaxedNumber8([server.url]) };

  async function roomsInMemory(): Promise<number> {
    const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    return Number(/^rumpus_rooms (\d+)/m.exec(metrics)?.[1]);
  }

  /** The bots need a moment to finish their turns. */
  async function heapOnceIdle(): Promise<number> {
    for (let waits = 0; waits < 120 && (await roomsInMemory()) > 0; waits++) await Bun.sleep(1000);
    return server.heapBytes();
  }

  (await openTables(site, WARM_UP_TABLES))[Symbol.dispose]();
  const before = await heapOnceIdle();
  const tables = await openTables(site, IDLE_TABLES);
  const connectedBytes = ((await server.heapBytes()) - before) / IDLE_TABLES;
  tables[Symbol.dispose]();
  const idleBytes = ((await heapOnceIdle()) - before) / IDLE_TABLES;
  const rooms = await roomsInMemory();
  return {
    rows: {
      "Relaxed table, connected": { measured: `${connectedBytes.toFixed(0)} bytes`, target: "" },
      "Relaxed table, idle": {
        measured: `${idleBytes.toFixed(0)} bytes; ${rooms} rooms in memory`,
        target: "none",
      },
    },
    figures: { relaxed: { connectedBytes, idleBytes, roomsInMemory: rooms } },
  };
}
