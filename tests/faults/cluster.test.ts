import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { testDatabase } from "#tests/support/storage.ts";
import { startPostgres } from "../../tools/scratch-postgres.ts";
import { startCrowd } from "./rig/crowd.ts";
import { SEED } from "./rig/kills.ts";
import { startProxy } from "./rig/proxy.ts";
import { openSite } from "./rig/site.ts";
import { until, untilPasses } from "./rig/until.ts";

const hostsOf = ({ players }) => players.filter(({ ticket }) => ticket.seat === 0);
const seesGuestAway = ({ sees }) => sees?.places[1].awayFor !== undefined;
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

describe.concurrent("with hosts on one server and their guests on another", () => {
  test("the guests' server is killed: they are shown away, and move to the other", async () => {
    await using site = await openSite(await testDatabase(), { servers: 2 });
    const [lasting, doomed] = site.servers;
    using balancer = await startProxy(doomed.url);
    using crowd = await startCrowd(site, { entryPoints: [lasting, balancer] });
    await doomed.kill("SIGKILL");
    await until(() => hostsOf(crowd).every(seesGuestAway));
    balancer.target = lasting.url;
    await crowd.audit();
  });

  test("the guests' server is paused until play has gone on without it, and resumed", async () => {
    await using site = await openSite(await testDatabase(), { servers: 2 });
    const [awake, paused] = site.servers;
    using crowd = await startCrowd(site);
    process.kill(paused.pid, "SIGSTOP");
    await until(() => hostsOf(crowd).every(seesGuestAway));
    // One guest opens another tab, so the paused server resumes with a stale room and stale moves
    // queued.
    const newTab = crowd.seat(awake, crowd.players[1].ticket);
    newTab.start();
    await until(() => newTab.accepted >= 3);
    process.kill(paused.pid, "SIGCONT");
    await crowd.audit();
  });

  test("PostgreSQL crashes and restarts", async () => {
    await using parts = new AsyncDisposableStack();
    const postgres = parts.adopt(await startPostgres(), ({ remove }) => remove());
    await using site = await openSite(postgres.url, { servers: 2 });
    using crowd = await startCrowd(site);
    await postgres.crash();
    expect(await Promise.all(site.servers.map(health))).toEqual([503, 503]);
    await postgres.start();
    await crowd.audit();
    await untilPasses(async () =>
      expect(await Promise.all(site.servers.map(health))).toEqual([200, 200]),
    );
  });

  test("the listening connections are cut, again and again", async () => {
    await using site = await openSite(await testDatabase(), { servers: 2 });
    using crowd = await startCrowd(site);
    const listeners = sql`
      FROM pg_stat_activity WHERE datname = current_database() AND query ILIKE 'LISTEN%'`;
    for (let cut = 0; cut < 3; cut++) {
      await until(async () => {
        const { rows } = await sql`SELECT pid ${listeners}`.execute(site.database);
        return rows.length === 2;
      });
      await sql`SELECT pg_terminate_backend(pid, 30000) ${listeners}`.execute(site.database);
      await crowd.play();
    }
    await crowd.audit();
  });

  test("PostgreSQL's connections die without closing, as in a failover", async () => {
    const databaseUrl = await testDatabase();
    using network = await startProxy(databaseUrl);
    await using site = await openSite(databaseUrl, { servers: 2, via: network.url });
    using crowd = await startCrowd(site);
    network.goDead();
    await crowd.audit();
    expect(await Promise.all(site.servers.map(health))).toEqual([200, 200]);
  });

  test("PostgreSQL's answers are lost, and no move that it stored is called refused", async () => {
    const databaseUrl = await testDatabase();
    using network = await startProxy(databaseUrl);
    await using site = await openSite(databaseUrl, { servers: 2, via: network.url });
    using crowd = await startCrowd(site);
    const random = new Random({ seed: hashText(SEED) });
    const rooms = crowd.players.map(({ ticket }) => ticket.room);
    const isAboutRoom = (chunk) => rooms.some((room) => chunk.includes(room));
    network.losesAnswer = (chunk) => isAboutRoom(chunk) && random.below(8) === 0;
    await until(() => network.lost >= 30);
    network.losesAnswer = () => false;
    await crowd.audit();
  });
});
