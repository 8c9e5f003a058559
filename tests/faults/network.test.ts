import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { openSocket, seatTwoPlayers } from "#tests/support/wire.ts";
import { startCrowd } from "./rig/crowd.ts";
import { SEED } from "./rig/kills.ts";
import { startNginx } from "./rig/nginx.ts";
import { startProxy } from "./rig/proxy.ts";
import { DATABASES, emptyDatabase, openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

const haveAllDropped = ({ players }) => players.every(({ drops }) => drops > 0);

test.concurrent("acknowledgements are lost", async () => {
  await using site = await openSite(undefined);
  using network = await startProxy(site.servers[0].url);
  using crowd = await startCrowd(site, { entryPoints: [network] });
  const random = new Random({ seed: hashText(SEED) });
  network.losesAnswer = (chunk) => chunk.includes('"accepted"') && random.below(3) === 0;
  await until(() => network.lost >= 20);
  network.losesAnswer = () => false;
  await crowd.audit();
});

test.concurrent("sockets die without closing", async () => {
  await using site = await openSite(undefined);
  using network = await startProxy(site.servers[0].url);
  using crowd = await startCrowd(site, { entryPoints: [site.servers[0], network] });
  // A player who is not due to move would notice only through the heartbeat, which has its own
  // test.
  const guests = crowd.players.filter(({ ticket }) => ticket.seat === 1);
  for (const guest of guests) guest.rest();
  await until(() => guests.every(({ isResting, isDue }) => isResting && isDue));
  network.goDead();
  await crowd.audit();
  expect(haveAllDropped({ players: guests })).toBe(true);
});

test.concurrent.for(DATABASES)("two tabs race for each seat's every move, on %s", async (kind) => {
  const servers = kind === "SQLite" ? 1 : 2;
  await using site = await openSite(await emptyDatabase(kind), { servers });
  using crowd = await startCrowd(site);
  for (const { ticket } of [...crowd.players]) crowd.seat(site.servers.at(ticket.seat - 1), ticket);
  await crowd.play();
  await until(() => crowd.moveAudit.count("stale") >= 5);
  await crowd.audit();
});

test.concurrent("nginx closes sockets that are quiet for a second", async () => {
  await using site = await openSite(undefined);
  await using nginx = await startNginx(site.servers[0], "1s");
  using crowd = await startCrowd(site, { entryPoints: [nginx] });
  await crowd.rest();
  await until(() => haveAllDropped(crowd));
  await crowd.audit();
});

test.concurrent("a client that never reads is cut off, and others play on", async () => {
  // At the usual rate of messages, the system's buffers would take minutes to fill.
  await using site = await openSite(undefined, { env: { LIMIT_SCALE: "100" } });
  const [server] = site.servers;
  using network = await startProxy(server.url);
  using crowd = await startCrowd(site);
  const [left, opponent] = await seatTwoPlayers(server);
  const deaf = await openSocket(network, left.ticket);
  left.socket.close();
  const before = await site.measureHeap();

  network.stopReading();
  await until(async () => {
    for (let asked = 0; asked < 100; asked++) deaf.socket.send('{"type":"look","id":"again"}');
    await opponent.say({ type: "ping" });
    return opponent.sees.places[left.ticket.seat].awayFor !== undefined;
  });
  expect((await site.measureHeap()).bytes - before.bytes).toBeLessThan(5_000_000);
  await crowd.audit();
});
