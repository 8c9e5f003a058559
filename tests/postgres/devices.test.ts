import { expect, onTestFinished, test } from "vitest";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { query, testDatabaseConfig } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";

/** A browser on each of two servers, which must log no error. */
async function twoBrowsers() {
  const site = await testDatabaseConfig(testFolder(), 4);
  const servers = await Promise.all([serveHere(site), serveHere(site)]);
  onTestFinished(() => expect(servers.flatMap(({ errors }) => errors)).toEqual([]));
  return servers.map((server) => fakeBrowser(server));
}

const host = (browser, name) => browser.post("number-warmer/host", { name, started: true });

test("of the devices that race for one code on two servers, one is linked", async () => {
  const [phone, other] = await twoBrowsers();
  const { code } = await phone.post("link/offer");
  const racers = [phone, other, phone, other, phone, other].map(({ server }) =>
    fakeBrowser(server),
  );
  const answers = await Promise.all(racers.map((racer) => racer.post("link/ask", { code })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 410, 410, 410, 410, 410]);
  await phone.post("link/confirm", { code });
  expect(await phone.devices()).toHaveLength(2);
});

test("unlinking on one server takes the seat from a socket on the other, whatever tickets race it", async () => {
  const [phone, tablet] = await twoBrowsers();
  const seats = [await host(phone, "Ann"), await host(phone, "Ann"), await host(phone, "Ann")];
  await linkedBrowser(phone, tablet);
  const sitting = await tablet.sitAt(seats[0]);
  const { id } = (await tablet.devices()).find(({ isThisOne }) => isThisOne);
  const [unlinked, ...tickets] = await Promise.all([
    phone.post("player/unlink", { device: id }),
    ...seats.map((seat) => tablet.post("player/ticket", seat)),
  ]);
  expect(unlinked.status).toBe(200);
  await expect.poll(() => sitting.heard.at(-1)).toEqual({ type: "no-seat" });
  for (const ticket of tickets.filter(({ token }) => token)) {
    expect((await openSocket(tablet.server, ticket)).heard).toEqual([{ type: "no-seat" }]);
  }
  expect(JSON.stringify(await query(phone.server, "SELECT record FROM rooms"))).not.toContain(id);
});

test("two players who merge into each other at once become one, with every table", async () => {
  const browsers = await twoBrowsers();
  const keys = [];
  for (const browser of browsers) {
    await host(browser, "Ann");
    keys.unshift((await browser.post("player/export")).key);
  }
  await Promise.all(browsers.map((each, n) => each.post("link/use-key", { key: keys[n] })));
  expect(await query(browsers[0].server, "SELECT id FROM players")).toHaveLength(1);
  for (const browser of browsers) expect((await browser.overview()).tables).toHaveLength(2);
});

test("two devices that unlink themselves at once leave no player behind", async () => {
  const [phone, tablet] = await twoBrowsers();
  await host(phone, "Ann");
  await linkedBrowser(phone, tablet);
  await Promise.all([phone, tablet].map((each) => each.post("player/unlink")));
  for (const table of ["players", "devices", "seats"]) {
    expect(await query(phone.server, `SELECT * FROM ${table}`)).toEqual([]);
  }
});
