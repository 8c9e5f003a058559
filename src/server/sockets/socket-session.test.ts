import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SocketCounter, socketLimits } from "../limits/limits.ts";
import { HELLO_TIMEOUT, SocketSession } from "./socket-session.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

function open(scale = 1, commitPause = undefined) {
  const socket = { send: vi.fn(() => 1), cork: (sends) => sends(), close: vi.fn() };
  const connect = async ({ token }) => (token === "right" ? { close() {} } : undefined);
  const context = {
    rooms: { connect, commitPause },
    limits: socketLimits(scale),
    seats: new SocketCounter(1),
  };
  const session = new SocketSession(socket, context);
  const say = (message) => session.receive(JSON.stringify(message));
  return { socket, session, say };
}

test.each([
  ["says nothing", undefined, [[1008, "hello-first"]]],
  ["only pings", { type: "ping" }, [[1008, "hello-first"]]],
  ["has a wrong token", { type: "hello", room: "r", token: "wrong" }, [[1008, "hello-first"]]],
  ["takes a seat", { type: "hello", room: "r", token: "right" }, []],
])("only a seated socket outlasts ten seconds: one that %s", async (_, message, closings) => {
  const { socket, say } = open();
  await vi.advanceTimersByTimeAsync(HELLO_TIMEOUT - 1);
  if (message) say(message);
  await vi.advanceTimersByTimeAsync(0);
  expect(socket.close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(socket.close.mock.calls).toEqual(closings);
});

test("messages wait for the end of a pause in commits, and are then handled in order", async () => {
  const pause = Promise.withResolvers();
  const { socket, say } = open(1, pause.promise);
  say({ type: "ping" });
  say({ type: "start", id: "early" });
  await vi.advanceTimersByTimeAsync(1);
  expect(socket.send).not.toHaveBeenCalled();
  pause.resolve();
  await vi.advanceTimersByTimeAsync(1);
  expect(socket.send.mock.calls.map(([text]) => JSON.parse(text).type)).toEqual([
    "pong",
    "refused",
  ]);
});

test("a closed socket leaves no timer", async () => {
  await open().session.closed();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  [1, 300 + 2 * 30],
  [0.5, 150 + 2 * 15],
])("at scale %d, the fastest client is slowed to %i answers in 2 s", async (scale, answers) => {
  const { socket, say } = open(scale);
  socket.send.mockImplementation(() => {
    say({ type: "ping" });
    return 1;
  });
  say({ type: "ping" });
  await vi.advanceTimersByTimeAsync(2020);
  expect(socket.send).toHaveBeenCalledTimes(answers);
  expect(socket.close).not.toHaveBeenCalled();
});
