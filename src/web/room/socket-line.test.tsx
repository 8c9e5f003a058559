import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { SocketLine } from "./socket-line.ts";

const HELLO = { type: "hello", room: "room", token: "token" };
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

  reply() {
    this.dispatchEvent(new MessageEvent("message", { data: '{"type":"pong"}' }));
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

async function openLine() {
  const listener = { receive: vi.fn(), disconnected: vi.fn() };
  const line = new SocketLine(HELLO, listener);
  onTestFinished(() => line.close());
  await vi.advanceTimersByTimeAsync(100);
  sockets[0].reply();
  return { line, listener };
}

test("a quiet socket is kept alive by heartbeats", async () => {
  const { listener } = await openLine();
  for (let beat = 0; beat < 3; beat++) {
    await vi.advanceTimersByTimeAsync(15_000);
    sockets[0].reply();
  }
  expect(sockets.map(({ sent }) => sent)).toEqual([[HELLO, ...Array(3).fill({ type: "ping" })]]);
  expect(listener.disconnected).not.toHaveBeenCalled();
});

test("a socket that has died without closing is replaced, and the seat is taken again", async () => {
  const { listener } = await openLine();
  await vi.advanceTimersByTimeAsync(22_000);
  expect(listener.disconnected).toHaveBeenCalled();
  expect(sockets[1].sent).toEqual([HELLO]);
});

test.each([
  ["visibilitychange", () => document],
  ["online", () => window],
])("%s checks the socket at once", async (event, target) => {
  await openLine();
  target().dispatchEvent(new Event(event));
  expect(sockets[0].sent).toEqual([HELLO, { type: "ping" }]);
});

test("a closed line stays closed", async () => {
  const { line } = await openLine();
  line.close();
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets.map(({ sent }) => sent)).toEqual([[HELLO]]);
});
