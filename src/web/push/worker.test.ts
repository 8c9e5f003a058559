import { afterEach, expect, test, vi } from "vitest";
import { handlePushes } from "./worker.ts";

const PATH = "/number8/room/1";
const MESSAGE = {
  kind: "ended",
  language: "es",
  game: "Number 8",
  others: ["Ann", "Ben"],
  path: PATH,
  waiting: 2,
};

afterEach(() => void vi.unstubAllGlobals());

const windowAt = (path, visibilityState = "hidden") => ({
  url: `https://rumpus.example${path}`,
  visibilityState,
  focus: vi.fn(async () => ({})),
});

function startWorker(windows = []) {
  const shown = [];
  const listeners = {};
  const worker = {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    clients: { matchAll: async () => windows, openWindow: vi.fn() },
    registration: {
      showNotification: async (title, options) => shown.push({ title, ...options, close: vi.fn() }),
      getNotifications: async () => shown,
      pushManager: {
        getSubscription: async () => null,
        subscribe: async () => ({ toJSON: () => ({ endpoint: "new" }) }),
      },
    },
  };
  const setAppBadge = vi.fn();
  vi.stubGlobal("navigator", { language: "fr-CA", setAppBadge });
  handlePushes(worker);
  const fire = (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  const push = (text = JSON.stringify(MESSAGE)) => fire("push", { data: { text: () => text } });
  return { ...worker, shown, setAppBadge, fire, push };
}

test("a push is shown in its subscriber's language, and sets the badge", async () => {
  const { shown, setAppBadge, push } = startWorker([windowAt(PATH), windowAt("/", "visible")]);
  await push();
  expect(shown).toMatchObject([{ title: "La partida ha terminado", tag: PATH, lang: "es" }]);
  expect(shown[0].body.replace(/\p{Cf}/gu, "")).toBe("Number 8 · Ann y Ben");
  expect(shown[0].close).not.toHaveBeenCalled();
  expect(setAppBadge).toHaveBeenCalledWith(2);
});

test.each(["", "null", "not JSON"])("so is one that holds only %j", async (text) => {
  const { shown, setAppBadge, push } = startWorker();
  await push(text);
  expect(shown).toMatchObject([{ title: "Il y a du nouveau à l’une de tes tables" }]);
  expect(setAppBadge).not.toHaveBeenCalled();
});

test("one that arrives while its table is on screen is shown, and closed again", async () => {
  const { shown, push } = startWorker([windowAt(PATH, "visible")]);
  await push();
  expect(shown[0].close).toHaveBeenCalled();
});

test("a tap goes to the window that has the seat, or else opens one", async () => {
  const windows = [windowAt("/number8/other/1"), windowAt(PATH)];
  const { clients, shown, push, fire } = startWorker(windows);
  await push();
  await fire("notificationclick", { notification: shown[0] });
  expect(windows.pop().focus).toHaveBeenCalled();
  expect(clients.openWindow).not.toHaveBeenCalled();
  await fire("notificationclick", { notification: shown[0] });
  expect(clients.openWindow).toHaveBeenCalledWith(PATH);
  expect(windows[0].focus).not.toHaveBeenCalled();
});

test.each([
  [{ hasPlayer: true, subscription: { language: "es" } }, ["es"]],
  [{ hasPlayer: true }, ["fr"]],
  [{ hasPlayer: false }, []],
])("a changed subscription is given to a server that says %j", async (status, languages) => {
  const saved = [];
  vi.stubGlobal("fetch", async (path, { body }) => {
    if (path === "/api/push/subscribe") saved.push(JSON.parse(body));
    return Response.json({ ...status, serverKey: "key" });
  });
  await startWorker().fire("pushsubscriptionchange");
  expect(saved).toEqual(
    languages.map((language) => ({ endpoint: "new", serverKey: "key", language })),
  );
});
