import { expect, test } from "vitest";
import { openSocket } from "#tests/support/wire.ts";
import { startCrowd } from "./rig/crowd.ts";
import { KILLS, killRepeatedly, TIME_FOR_KILLS } from "./rig/kills.ts";
import { DATABASES, emptyDatabase, openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

test.concurrent.for(DATABASES)(
  `a server on %s is killed in mid-play ${KILLS} times`,
  TIME_FOR_KILLS,
  async (kind, { annotate }) => {
    await using site = await openSite(await emptyDatabase(kind));
    using crowd = await startCrowd(site, { tables: 12 });
    await killRepeatedly(site.servers[0], { before: () => crowd.play() });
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
