import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectAccessible, launchOptions, PHONE } from "#tests/support/browser.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

/** Stands in for the browser's own `subscribe`, which would call a real push service. */
function subscribeTo(subscription) {
  const made = {
    ...subscription,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = "yes";
    return made;
  };
}

const notifications = (page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data }) => ({ title, body, ...data }));
  });

test("a tap subscribes, the turn's push shows in the real worker, and the table closes it", async () => {
  const service = standInPushService();
  const server = await serveHere({ site: "dist", pushStandIn: service.config });
  const inbox = service.open((await fakeBrowser(server).post("push/status")).serverKey);
  // Notifications need a real profile, and loopback counts as secure.
  const device = await chromium.launchPersistentContext("", {
    ...launchOptions(),
    ...PHONE,
    locale: "fr-FR",
    baseURL: server.url,
    permissions: ["notifications"],
    reducedMotion: "reduce",
  });
  onTestFinished(() => device.close());
  await device.addInitScript(subscribeTo, inbox.subscription);
  const page = await device.newPage();
  const session = await device.newCDPSession(page);
  let worker;
  session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    worker ??= registrations[0];
  });
  await session.send("ServiceWorker.enable");

  const hosted = await device.request.post("/api/number-warmer/host", {
    headers: { Origin: server.url },
    data: { name: "Ann", pace: "relaxed" },
  });
  const ticket = await hosted.json();
  const path = `/number-warmer/${ticket.room}/0`;
  await page.goto(path);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  const offer = page.getByRole("button", { name: "Me prévenir à mon tour" });
  await offer.click();
  await expect.poll(() => offer.getAttribute("aria-pressed")).toBe("true");
  await expectAccessible(page);

  const gameId = Number(await page.locator("output").innerText());
  await page.goto("/");
  const ann = await openSocket(server, ticket);
  await ann.ask("visibility", { hidden: true });
  await expect
    .poll(() => query(server, "SELECT record FROM rooms"))
    .toEqual([{ record: expect.not.stringContaining("onScreenVia") }]);
  const ben = await openSocket(server, await post(server, "join", { name: "Ben", gameId }));
  const [{ record }] = await query(server, "SELECT record FROM rooms");
  const { first, mystery } = JSON.parse(record).table.state;
  const misses = [1, 2, 3].filter((guess) => guess !== mystery);
  await vi.waitUntil(() => ann.sees.table);
  if (first === 0) await ann.guess(misses[0]);
  await vi.waitUntil(() => ben.sees.table.waitingFor[0] === 1);
  await ben.guess(misses[1]);
  const { text } = await inbox.nth(1);
  const { registrationId } = await vi.waitUntil(() => worker);
  await session.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId,
    data: text,
  });
  await expect
    .poll(() => notifications(page))
    .toEqual([{ title: "À toi de jouer", body: "Number Warmer · \u2068Ben\u2069", path }]);

  await page.goto(path);
  await expect.poll(() => notifications(page)).toEqual([]);
  expect(server.errors).toEqual([]);
});
