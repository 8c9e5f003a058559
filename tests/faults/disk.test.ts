import { execFileSync } from "node:child_process";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { testDatabase } from "#tests/support/storage.ts";
import { post } from "#tests/support/wire.ts";
import { startCrowd } from "./rig/crowd.ts";
import { openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

const health = async ({ servers }) => (await fetch(`${servers[0].url}/healthz`)).status;

async function expectRecovery(site, crowd) {
  await crowd.audit();
  await until(async () => (await health(site)) === 200);
}

async function expectRefusals(site, crowd) {
  const { moveAudit } = crowd;
  await until(() => moveAudit.count("not-saved") >= 20);
  await crowd.rest();
  moveAudit.audit(await site.journal());
  expect(await post(site.servers[0], "host", { name: "Cy" })).toMatchObject({
    status: 503,
    refusal: { code: "not-saved" },
  });
  expect(await health(site)).toBe(503);
}

test.concurrent("a full disk, which the log is on too, refuses moves until there is room", async () => {
  await using site = await openSite(undefined);
  using crowd = await startCrowd(site);
  const limitFiles = (bytes) =>
    execFileSync("prlimit", [`--pid=${site.servers[0].pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  await expectRefusals(site, crowd);
  limitFiles("unlimited");
  await expectRecovery(site, crowd);
});

test.concurrent("moves are refused while PostgreSQL refuses to write them", async () => {
  await using site = await openSite(await testDatabase());
  using crowd = await startCrowd(site);
  await sql`ALTER TABLE rooms ADD CONSTRAINT no_room CHECK (false) NOT VALID`.execute(
    site.database,
  );
  await expectRefusals(site, crowd);
  await sql`ALTER TABLE rooms DROP CONSTRAINT no_room`.execute(site.database);
  await expectRecovery(site, crowd);
  expect(site.readLog()).toContain("no_room");
});
