import { act, render, screen } from "@testing-library/react";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { PageLanguage } from "../text/language.ts";
import { PushOffer, PushSetting } from "./PushOffer.tsx";

const LABEL = { name: /^Tell me when it’s my turn/ };
let browser;
let server;

function stubProperty(owner, name, value) {
  const was = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  onTestFinished(() => void (was ? Object.defineProperty(owner, name, was) : delete owner[name]));
}

beforeEach(() => {
  browser = { permission: "default", choice: "granted", made: 0, subscription: null };
  const pushManager = {
    getSubscription: async () => browser.subscription,
    async subscribe() {
      if (browser.isCutOff) throw new DOMException("No push service", "AbortError");
      const endpoint = `endpoint ${++browser.made}`;
      const unsubscribe = async () => Object.assign(browser, { subscription: null });
      browser.subscription = { endpoint, toJSON: () => ({ endpoint }), unsubscribe };
      return browser.subscription;
    },
  };
  const ready = Promise.resolve({ pushManager });
  stubProperty(navigator, "serviceWorker", { ready, getRegistration: () => ready });
  stubProperty(globalThis, "isSecureContext", true);
  stubProperty(globalThis, "PushManager", {});
  stubProperty(globalThis, "Notification", {
    get permission() {
      return browser.permission;
    },
    requestPermission: vi.fn(
      async () => Object.assign(browser, { permission: browser.choice }).permission,
    ),
  });

  server = { serverKey: "key", asked: [], refuses: {} };
  vi.stubGlobal("fetch", async (path, { body }) => {
    const route = path.split("/").at(-1);
    server.asked.push(route);
    const code = server.refuses[route];
    if (code) return Response.json({ refusal: { code } }, { status: 409 });
    if (route !== "status")
      server.subscription = route === "subscribe" ? JSON.parse(body) : undefined;
    return Response.json({ serverKey: server.serverKey, subscription: server.subscription });
  });
});

const show = (element = <PushOffer />) => act(async () => render(element));
const tap = (role = "button") => act(async () => screen.getByRole(role, LABEL).click());
const isOn = (pressed) => screen.findByRole("button", { ...LABEL, pressed, busy: false });
const comeBack = () => act(async () => document.dispatchEvent(new Event("visibilitychange")));

async function turnOn() {
  const page = await show();
  await tap();
  await isOn(true);
  return page;
}

test("nothing is asked until a tap, and the switch in Settings can undo it", async () => {
  await show(
    <>
      <PushOffer />
      <PushSetting />
    </>,
  );
  await isOn(false);
  expect([server.asked, Notification.requestPermission.mock.calls]).toEqual([[], []]);
  await tap();
  await isOn(true);
  expect(server.subscription).toEqual({ endpoint: "endpoint 1", serverKey: "key", language: "en" });
  expect(screen.getByRole("checkbox", LABEL).checked).toBe(true);
  await tap("checkbox");
  await isOn(false);
  expect([server.subscription, browser.subscription]).toEqual([undefined, null]);
});

test.each([
  [/were not allowed/, () => Object.assign(browser, { choice: "default" })],
  [/could not reach its notification service/, () => Object.assign(browser, { isCutOff: true })],
  [/does not send to/, () => Object.assign(server.refuses, { subscribe: "unknown-push-service" })],
])("it stays off if it fails, and says %s", async (reason, arrange) => {
  arrange();
  await show();
  await tap();
  expect((await screen.findByRole("alert")).textContent).toMatch(reason);
  await isOn(false);
  expect(browser.subscription).toBeNull();
});

test("it stays on if the server could not be told to stop", async () => {
  await turnOn();
  server.refuses.unsubscribe = "not-saved";
  await tap();
  await screen.findByRole("alert");
  await isOn(true);
});

test("choosing Block says how to undo it, and undoing it is noticed", async () => {
  browser.choice = "denied";
  await show();
  await tap();
  await expect.poll(() => document.activeElement.textContent).toMatch(/^Notifications are blocked/);
  browser.permission = "default";
  await comeBack();
  await isOn(false);
});

test.each([
  ["the server's key has changed", () => Object.assign(server, { serverKey: "new" })],
  ["the browser has lost its own", () => Object.assign(browser, { subscription: null })],
])("the subscription is made again if %s", async (_, change) => {
  await turnOn();
  change();
  await comeBack();
  await expect
    .poll(() => server.subscription)
    .toMatchObject({ endpoint: "endpoint 2", serverKey: server.serverKey });
  await isOn(true);
});

test("one that the server has dropped shows as off, and is not made again", async () => {
  await turnOn();
  server.subscription = undefined;
  await comeBack();
  await isOn(false);
  expect([server.subscription, browser.subscription]).toEqual([undefined, null]);
});

test("the server is told of a new language", async () => {
  (await turnOn()).unmount();
  await show(
    <PageLanguage value="fr">
      <PushSetting />
    </PageLanguage>,
  );
  await expect
    .poll(() => server.subscription)
    .toMatchObject({ endpoint: "endpoint 1", language: "fr" });
});

test.each([
  [/need HTTPS/, () => stubProperty(globalThis, "isSecureContext", false)],
  [/inside another site’s page/, () => stubProperty(window, "top", {})],
  [/This browser has no turn notifications/, () => delete globalThis.PushManager],
  [
    /Add to Home Screen/,
    () => {
      delete globalThis.PushManager;
      stubProperty(navigator, "userAgent", "Mozilla/5.0 (iPhone)");
      stubProperty(navigator, "maxTouchPoints", 5);
    },
  ],
])("where it cannot work it offers nothing, and says %s", async (reason, arrange) => {
  arrange();
  await show();
  await screen.findByText(reason);
  expect([screen.queryByRole("button"), server.asked]).toEqual([null, []]);
});

test("the static site shows nothing of it", async () => {
  vi.stubEnv("IS_STATIC_SITE", "true");
  const { container } = await show(<PushSetting />);
  expect(container.innerHTML).toBe("");
});
