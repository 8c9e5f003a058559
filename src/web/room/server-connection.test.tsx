import { act, render, screen } from "@testing-library/react";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Notices } from "../frame/Notices.tsx";
import { ServerConnection } from "./server-connection.ts";

const TICKET = { room: "room", token: "token" };
const HELLO = { type: "hello", ...TICKET, patches: true };
let sockets;

/** A socket that opens at once, and hears nothing unless the test says so. */
class QuietSocket extends EventTarget {
  readyState = 0;
  sent = [];

  constructor() {
    super();
    sockets.push(this);
    setTimeout(() => {
      this.readyState = 1;
      this.dispatchEvent(new Event("open"));
    });
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  reply(message = { type: "pong" }) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  drop(reason = "") {
    this.close();
    this.dispatchEvent(Object.assign(new Event("close"), { code: 1013, reason }));
  }

  close() {
    this.readyState = 3;
  }
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", QuietSocket);
});

async function openConnection() {
  const listener = { receive: vi.fn(), disconnected: vi.fn() };
  const connection = new ServerConnection(TICKET, listener);
  onTestFinished(() => connection.close());
  await vi.advanceTimersByTimeAsync(100);
  sockets[0].reply();
  return { connection, listener };
}

test("a quiet socket is kept alive by heartbeats", async () => {
  const { listener } = await openConnection();
  for (let beat = 0; beat < 3; beat++) {
    await vi.advanceTimersByTimeAsync(15_000);
    sockets[0].reply();
  }
  expect(sockets.map(({ sent }) => sent)).toEqual([[HELLO, ...Array(3).fill({ type: "ping" })]]);
  expect(listener.disconnected).not.toHaveBeenCalled();
});

test("a socket that has died without closing is replaced, and the seat is taken again", async () => {
  const { listener } = await openConnection();
  await vi.advanceTimersByTimeAsync(22_000);
  expect(listener.disconnected).toHaveBeenCalled();
  expect(sockets[1].sent).toEqual([HELLO]);
});

test.each([
  ["visibilitychange", () => document],
  ["online", () => window],
])("%s checks the socket at once", async (event, target) => {
  await openConnection();
  target().dispatchEvent(new Event(event));
  expect(sockets[0].sent).toEqual([HELLO, { type: "ping" }]);
});

test("a device that goes offline does not wait for its socket to close", async () => {
  const { listener } = await openConnection();
  dispatchEvent(new Event("offline"));
  expect(listener.disconnected).toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(sockets[1].sent).toEqual([HELLO]);
});

test("the server is told when the page is hidden or shown, and again on a new socket", async () => {
  const state = vi.spyOn(document, "visibilityState", "get");
  onTestFinished(() => state.mockRestore());
  const told = ({ sent }) => sent.flatMap(({ hidden }) => hidden ?? []);
  await openConnection();
  for (const next of ["hidden", "visible", "hidden"]) {
    state.mockReturnValue(next);
    document.dispatchEvent(new Event("visibilitychange"));
  }
  sockets[0].drop();
  await vi.advanceTimersByTimeAsync(3000);
  expect(sockets.map(told)).toEqual([[true, false, true], [true]]);
  expect(sockets[1].sent[0]).toEqual(HELLO);
});

describe("patches", () => {
  const snapshot = { places: [{ name: "Ann" }], table: { sequence: 0 } };
  const patch = (number) => ({ type: "patch", number, edits: [[["table", "sequence"], number]] });
  const shown = ({ receive }) => receive.mock.calls.flatMap(([message]) => message.snapshot ?? []);

  test("reach the listener as whole snapshots, in which what has not changed is the same object", async () => {
    const { listener } = await openConnection();
    for (const message of [{ type: "snapshot", snapshot }, patch(1)]) sockets[0].reply(message);
    const [first, second] = shown(listener);
    expect([first, second]).toEqual([snapshot, { ...snapshot, table: { sequence: 1 } }]);
    expect(second.places).toBe(first.places);
  });

  test("are not applied after a lost one, and a new socket starts from a whole snapshot", async () => {
    const { listener } = await openConnection();
    for (const message of [{ type: "snapshot", snapshot }, patch(2)]) sockets[0].reply(message);
    expect(listener.disconnected).toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1000);
    // This time the whole snapshot is lost, and the last socket's must not stand in for it.
    sockets[1].reply(patch(1));
    await vi.advanceTimersByTimeAsync(1000);
    expect(shown(listener)).toEqual([snapshot]);
    expect(sockets[2].sent).toEqual([HELLO]);
    for (const message of [{ type: "snapshot", snapshot }, patch(1)]) sockets[2].reply(message);
    expect(shown(listener).at(-1).table.sequence).toBe(1);
  });
});

test("a closed connection stays closed", async () => {
  const { connection } = await openConnection();
  connection.close();
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets.map(({ sent }) => sent)).toEqual([[HELLO]]);
});

describe("a limit that holds up the game is named", () => {
  const notice = () => screen.queryByRole("alert")?.textContent;
  const hear = (message) => act(() => sockets.at(-1).reply(message));
  const at = (sequence) => ({ type: "snapshot", snapshot: { table: { id: "t", sequence } } });
  const SPENT = { type: "refused", refusal: { code: "too-many-today" } };

  beforeEach(() => void render(<Notices />));

  test("until the game moves again, or is left", async () => {
    const { connection } = await openConnection();
    hear(at(1));
    hear({ type: "refused", id: "a", refusal: { code: "stale" } });
    expect(notice()).toBeUndefined();
    hear(SPENT);
    hear(at(1));
    expect(notice()).toMatch(/as much as this server allows in a day/);
    hear(at(2));
    expect(notice()).toBeUndefined();
    hear(SPENT);
    act(() => connection.close());
    expect(notice()).toBeUndefined();
  });

  test("unless it refused the player's own request, which their screen answers", async () => {
    await openConnection();
    hear(at(1));
    hear(SPENT);
    hear({ ...SPENT, id: "a" });
    hear(SPENT);
    expect(notice()).toBeUndefined();
    hear(at(2));
    hear(SPENT);
    expect(notice()).toMatch(/Try again tomorrow/);
  });

  test("and stays away once it is dismissed", async () => {
    await openConnection();
    hear(SPENT);
    act(() => screen.getByRole("button", { name: "Close" }).click());
    hear(SPENT);
    expect(notice()).toBeUndefined();
  });

  test("when the seat is open in too many tabs", async () => {
    await openConnection();
    act(() => sockets[0].drop("too-many-sockets"));
    expect(notice()).toMatch(/too many tabs/);
  });

  test.each([
    ["too-many-sockets", "Too many games are open on your network."],
    ["server-busy", "The server is full or restarting."],
    ["malformed", undefined],
  ])("when sockets keep failing, and the server says %s", async (code, sentence) => {
    vi.stubGlobal("fetch", async () => ({ json: async () => ({ refusal: { code } }) }));
    await openConnection();
    for (let failures = 0; failures < 3; failures++) {
      sockets.at(-1).drop();
      await act(() => vi.advanceTimersByTimeAsync(3000));
    }
    expect(notice()?.match(/.*?\./)[0]).toBe(sentence);
    hear(at(1));
    expect(notice()).toBeUndefined();
  });
});
