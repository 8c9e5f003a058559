import { sql } from "kysely";
import { expect, test } from "vitest";
import { ROOM_LIFE } from "#server/rooms/expiry.ts";
import { startCrowd } from "./rig/crowd.ts";
import { openSite } from "./rig/site.ts";
import { untilPasses } from "./rig/until.ts";

const ADDRESSES = 100;

/** Opens a game against Sparky, who is often still thinking when the tab is closed. */
async function abandonTable({ url }, headers) {
  const body = JSON.stringify({ name: "Ann", opponent: "sparky", level: "easy" });
  const response = await fetch(`${url}/api/number-warmer/ai`, { method: "POST", headers, body });
  expect(response.status).toBe(200);
  const { room, token } = await response.json();
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { headers });
  socket.onopen = () => socket.send(JSON.stringify({ type: "hello", room, token }));
  await new Promise((seated, failed) => {
    socket.onmessage = seated;
    socket.onclose = failed;
  });
  socket.close();
}

function abandonTables(server, count) {
  const visitors = Array.from({ length: ADDRESSES }, async (_, visitor) => {
    const headers = { "X-Forwarded-For": `192.0.2.${visitor}` };
    for (let table = 0; table < count / ADDRESSES; table++) await abandonTable(server, headers);
  });
  return Promise.all(visitors);
}

async function count({ database }, what) {
  const { rows } = await sql`SELECT count(*) AS count FROM ${sql.raw(what)}`.execute(database);
  return rows[0].count;
}

test("10,000 abandoned tables leave no memory or timer in use, and expire", {
  timeout: 300_000,
}, async ({ annotate }) => {
  await using site = await openSite(undefined, { env: { TRUST_PROXY: "1" } });
  const [server] = site.servers;
  const idle = await site.measureHeap();
  await abandonTables(server, 10_000);
  const after = await untilPasses(async () => {
    const heap = await site.measureHeap();
    // Less than one object a table. Three limits each keep a timer for each address.
    expect(heap.objects - idle.objects).toBeLessThan(5000);
    expect(heap.bytes - idle.bytes).toBeLessThan(4_000_000);
    expect(heap.timers - idle.timers).toBeLessThanOrEqual(3 * ADDRESSES);
    return heap;
  });
  await annotate(JSON.stringify({ idle, after }));

  await server.kill("SIGTERM");
  expect(await count(site, "rooms")).toBe(10_000);
  await sql`UPDATE running_time SET millis = millis + ${ROOM_LIFE + 1}`.execute(site.database);
  await server.relaunch();
  using crowd = await startCrowd(site, { tables: 2 });
  await untilPasses(async () => expect(await count(site, "rooms")).toBe(2));
  await crowd.audit();
  expect(await count(site, "journal WHERE room_id NOT IN (SELECT id FROM rooms)")).toBe(0);
});
