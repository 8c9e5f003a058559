import { uptime } from "node:os";
import { expect, test } from "vitest";
import { testStorage } from "#tests/support/storage.ts";
import { findMachineClock, RunningTime, SAVE_EVERY } from "./clocks.ts";

async function newSite() {
  const { database } = await testStorage();
  const site = {
    clock: 5_000_000,
    start: () => RunningTime.open(database, () => site.clock),
    async run(servers, rounds) {
      for (let round = 0; round < rounds; round++) {
        for (const server of servers) {
          site.clock += SAVE_EVERY / servers.length;
          await server.save();
        }
      }
    },
  };
  return site;
}

test("running time starts at 0, and after a restart goes on from where it stopped", async () => {
  const site = await newSite();
  const first = await site.start();
  expect(first.now()).toBe(0);
  await site.run([first], 3);
  site.clock += 1000 * SAVE_EVERY;
  const second = await site.start();
  site.clock += 7;
  expect(second.now()).toBe(3 * SAVE_EVERY + 7);
});

test("time during which three servers run counts once", async () => {
  const site = await newSite();
  const servers = [await site.start(), await site.start(), await site.start()];
  await site.run(servers, 10);
  expect(servers.map((server) => server.now())).toEqual(Array(3).fill(10 * SAVE_EVERY));
});

test("a server that slept counts two minutes of it, and does not set the others back", async () => {
  const site = await newSite();
  const [awake, asleep] = [await site.start(), await site.start()];
  await site.run([awake], 10);
  expect(asleep.now()).toBe(2 * SAVE_EVERY);
  await asleep.save();
  expect([asleep.now(), (await site.start()).now()]).toEqual([10 * SAVE_EVERY, 10 * SAVE_EVERY]);
});

test.runIf(process.platform === "linux")("every server on a machine reads the same uptime", () => {
  const before = uptime();
  const [one, other] = [findMachineClock()(), findMachineClock()()];
  expect(other.clock).toBe(one.clock);
  expect(one.millis / 1000).toBeGreaterThan(before - 2);
  expect(other.millis / 1000).toBeLessThan(uptime() + 2);
});
