import { expect, test } from "vitest";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";

async function openSite(settings = {}) {
  const service = standInPushService();
  const server = await serveHere({ pushStandIn: service.config, ...settings });
  const browser = fakeBrowser(server);
  const { serverKey } = await browser.post("push/status");
  const body = { ...service.open(serverKey).subscription, serverKey, language: "en" };
  const stored = () => query(server, "SELECT * FROM push_subscriptions");
  return { service, server, browser, body, stored };
}

test("asking makes no player, and a device has one subscription until it turns it off", async () => {
  const { service, browser, stored } = await openSite();
  expect(await browser.post("push/status")).toMatchObject({ hasPlayer: false });
  await service.subscribe(browser);
  const { subscription, serverKey } = await service.subscribe(browser, "es");
  expect(await browser.post("push/status")).toMatchObject({
    hasPlayer: true,
    subscription: { endpoint: subscription.endpoint, language: "es", serverKey },
  });
  expect(await stored()).toHaveLength(1);
  await browser.post("push/unsubscribe");
  expect(await stored()).toEqual([]);
});

test("a bad subscription is refused with its reason, and makes no player", async () => {
  const { browser, body } = await openSite();
  const refusalOf = async (changes) =>
    (await browser.post("push/subscribe", { ...body, ...changes })).refusal;
  const malformed = (field) => ({ code: "malformed", data: { field } });
  const offCurve = { ...body.keys, p256dh: `B${"A".repeat(86)}` };
  expect(await refusalOf({ keys: offCurve })).toEqual(malformed("keys.p256dh"));
  expect(await refusalOf({ keys: { ...body.keys, auth: "ab" } })).toEqual(malformed("keys.auth"));
  expect(await refusalOf({ language: "English" })).toEqual(malformed("language"));
  expect(await refusalOf({ endpoint: body.endpoint.padEnd(2049, "a") })).toEqual(
    malformed("endpoint"),
  );
  expect(await refusalOf({ serverKey: "older" })).toEqual({ code: "old-server-key" });
  expect(await browser.overview()).toBeUndefined();
});

test("a server that was not given the stand-in will not have its address", async () => {
  const { browser, body } = await openSite({ pushStandIn: undefined });
  expect((await browser.post("push/subscribe", body)).refusal.code).toBe("unknown-push-service");
});

test("nobody else can read, replace or end a subscription", async () => {
  const { service, server, browser, body, stored } = await openSite();
  await browser.post("push/subscribe", body);
  const [row] = await stored();
  const elsewhere = { Origin: "https://elsewhere.example" };
  for (const route of ["status", "subscribe", "unsubscribe"]) {
    expect((await browser.post(`push/${route}`, body, elsewhere)).refusal.code).toBe(
      "wrong-origin",
    );
  }
  const stranger = fakeBrowser(server);
  expect((await stranger.post("push/unsubscribe", body)).refusal.code).toBe("no-player");
  expect((await stranger.post("push/status", body)).subscription).toBeUndefined();
  await stranger.post("push/subscribe", { ...body, keys: service.open().subscription.keys });
  await stranger.post("push/unsubscribe", body);
  expect(await stored()).toEqual([row]);
});

test("a browser that has a new player is no longer told of the old one's tables", async () => {
  const { browser, body, stored } = await openSite();
  await browser.post("push/subscribe", body);
  browser.cookies = new Bun.CookieMap();
  await browser.post("push/subscribe", body);
  expect(await stored()).toMatchObject([{ player: (await browser.overview()).id }]);
});

test("a subscription follows its device through linking, unlinking and deleting", async () => {
  const { service, server, browser: phone, stored } = await openSite();
  const tablet = fakeBrowser(server);
  const { subscription } = await service.subscribe(phone);
  await service.subscribe(tablet);
  await linkedBrowser(phone, tablet);
  const { id: player } = await phone.overview();
  expect(await stored()).toMatchObject([{ player }, { player }]);

  await phone.unlink(tablet);
  expect(await stored()).toMatchObject([{ endpoint: subscription.endpoint }]);
  expect((await tablet.post("push/unsubscribe")).refusal.code).toBe("no-player");
  const exported = await phone.post("player/export");
  expect(exported.player.notifications).toEqual([
    { device: expect.any(String), language: "en", service: new URL(subscription.endpoint).host },
  ]);
  await phone.post("player/erase");
  expect(await stored()).toEqual([]);
});
