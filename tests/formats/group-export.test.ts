import { expect, test } from "vitest";
import { deal, makeFamily, winDuel } from "#tests/support/groups.ts";
import { serveHere } from "#tests/support/wire.ts";
import sample from "./group-export-1.json";

test("format 1: a family's export is as its sample, with no code, link or ID", async () => {
  let now = Date.parse("2026-02-27T12:00Z");
  const server = await serveHere({ now: () => now });
  const { members } = await makeFamily(server, ["Ann", "Zoë"], { timeZone: "Europe/Paris" });
  for (const winner of [1, 1, 1, 0]) {
    await winDuel(members, (await deal("number-warmer", members)).room, winner);
    now += 24 * 60 * 60_000;
  }
  expect(await members[0].ask("export")).toEqual({ status: 200, ...sample });
});
