import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { openSocket } from "#tests/support/wire.ts";
import { SEED, startCrowd } from "./rig/crowd.ts";
import { DATABASES, emptyDatabase, openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

const KILLS = Number(process.env.FAULT_KILLS || 3);

test.concurrent.for(DATABASES)(
  `a server on %s is killed in mid-play ${KILLS} times`,
  { timeout: 120_000 + KILLS * 30_000 },
  async (kind, { annotate }) => {
    await using site = await openSite(await emptyDatabase(kind));
    using crowd = await startCrowd(site, { tables: 12 });
    const [server] = site.servers;
    const random = new Random({ seed: hashText(SEED) });
    for (let kill = 0; kill < KILLS; kill++) {
      await Bun.sleep(random.below(100));
      await server.kill("SIGKILL");
      await server.relaunch();
      await crowd.play();
    }
    await crowd.audit();
    expect(Math.min(...crowd.players.map(({ drops }) => drops))).toBeGreaterThanOrEqual(KILLS);
    await annotate(`${crowd.moveAudit.count("accepted")} moves were accepted`);
  },
);

test.concurrent.for(DATABASES)("a server on %s is stopped in mid-play", async (kind) => {
  await using site = await openSite(await emptyDatabase(kind));
  using crowd = await startCrowd(site, { tables: 12 });
  const [server] = site.servers;
  const onlooker = await openSocket(server, crowd.players[0].ticket);
  expect(await server.kill("SIGTERM")).toBe(0);
  expect((await onlooker.closed).code).toBe(1012);
  await until(() => crowd.players.every(({ sees }) => !sees));
  // Unlike a kill, it leaves no stored move unanswered.
  crowd.moveAudit.audit(await site.journal());
  await server.relaunch();
  await crowd.audit();
});
