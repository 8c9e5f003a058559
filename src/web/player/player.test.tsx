import { act, renderHook } from "@testing-library/react";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { turnsInTitle } from "../frame/Page.tsx";
import { callApi } from "../room/api.ts";
import { forgetName, recallName, rememberName } from "../saved/player-name.ts";
import { amendSeat, keepSeat } from "../saved/seats.ts";
import { makingPlayer, refreshPlayer, resetPlayer, sendName } from "./player.ts";
import { dismissTable, useOwnSeats } from "./tables.ts";
import { useTurnAtTable } from "./turns.ts";
import { useFreshPlayer } from "./useFreshPlayer.ts";

/** The test stands in for the server, and `heard` lists the routes that were asked. */
let server;
const ROUTES = {
  overview: () => ({ player: server.player }),
  rename: ({ name }) => Object.assign(server.player, { name }),
  dismiss({ room }) {
    server.player.tables = server.player.tables.filter((table) => table.room !== room);
    return {};
  },
  host: () => ({}),
  claim: ({ tickets }) => ({ outcomes: tickets.map(({ token }) => token.split(" ")[0]) }),
};

beforeEach(() => {
  forgetName();
  server = { player: { id: "p", name: "Ann", tables: [], groups: [] }, heard: [], isDown: false };
  vi.stubGlobal("fetch", async (path, { body }) => {
    if (server.isDown) throw new TypeError("Failed to fetch");
    const route = path.split("/").at(-1);
    server.heard.push(route);
    const answer = structuredClone(ROUTES[route](JSON.parse(body)));
    return { ok: true, json: async () => answer };
  });
});

const table = (room, more) => ({ game: "race", room, seat: 0, stage: "playing", ...more });
/** The stand-in answers a claim with the first word of the ticket's token. */
const hold = (room, outcome = "yours") =>
  keepSeat("race", { room, seat: 0, token: `${outcome} ${room}` });

function setHidden(isHidden) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(isHidden);
  vi.spyOn(document, "visibilityState", "get").mockReturnValue(isHidden ? "hidden" : "visible");
  act(() => void document.dispatchEvent(new Event("visibilitychange")));
}

describe("the name", () => {
  test("comes from the server, and follows a change on another device", async () => {
    await refreshPlayer();
    expect(recallName()).toBe("Ann");
    server.player.name = "Annie";
    await refreshPlayer();
    expect([recallName(), server.heard]).toEqual(["Annie", ["overview", "overview"]]);
  });

  test("that was changed here offline goes to the server once, on a later page", async () => {
    server.isDown = true;
    rememberName("Zoë");
    await refreshPlayer();
    resetPlayer();
    server.isDown = false;
    await refreshPlayer();
    expect([recallName(), server.player.name]).toEqual(["Zoë", "Zoë"]);
    server.player.name = "Zo";
    await refreshPlayer();
    expect(recallName()).toBe("Zo");
  });

  test("of a device with no player is sent nowhere, and gives way once it is linked", async () => {
    const { player } = server;
    server.player = undefined;
    rememberName("Tablet");
    sendName();
    await refreshPlayer();
    expect(server.heard).toEqual(["overview"]);
    server.player = player;
    await refreshPlayer();
    expect(recallName()).toBe("Ann");
  });
});

describe("the list", () => {
  const rooms = ({ current }) => current.map(({ room }) => room);

  test("has each seat once, another player's too, and no seat that is gone", async () => {
    server.player.tables = [table("both"), table("elsewhere")];
    hold("both");
    hold("imported", "not-yours");
    hold("gone", "no-seat");
    const { result } = renderHook(useOwnSeats);
    await act(refreshPlayer);
    expect(rooms(result)).toEqual(["both", "elsewhere", "imported"]);
  });

  test("claims a seat only once, and keeps off it what this browser was done with", async () => {
    server.player.tables = [table("dismissed"), table("seen", { stage: "ended" }), table("live")];
    amendSeat(hold("dismissed"), { finished: true });
    amendSeat(hold("seen"), { betweenGames: true });
    expect((await refreshPlayer()).value.tables).toMatchObject([{ room: "live" }]);
    resetPlayer();
    server.heard = [];
    await refreshPlayer();
    expect(server.heard).toEqual(["overview"]);
  });

  test("claims no turn while the server is down, and a dismissal reaches it afterwards", async () => {
    server.player.tables = [table("a", { isYourTurn: true }), table("b")];
    hold("b");
    const { result } = renderHook(useOwnSeats);
    await act(refreshPlayer);
    server.isDown = true;
    await act(refreshPlayer);
    expect(result.current.map(({ status }) => status)).toEqual([undefined, undefined]);
    await act(() => dismissTable(result.current[1]));
    server.isDown = false;
    await act(refreshPlayer);
    expect([rooms(result), server.player.tables.length]).toEqual([["a"], 1]);
  });
});

test("an open page asks regularly, less often when hidden, and once on coming back", async () => {
  vi.useFakeTimers();
  const pass = (millis) => act(() => vi.advanceTimersByTimeAsync(millis));
  server.player.tables = [table("slow")];
  const { unmount } = renderHook(useFreshPlayer);
  await pass(59_000);
  expect(server.heard).toHaveLength(4);
  setHidden(true);
  await pass(59_000);
  expect(server.heard).toHaveLength(5);
  setHidden(false);
  dispatchEvent(new Event("focus"));
  await pass(500);
  expect(server.heard).toHaveLength(6);
  unmount();
  await pass(600_000);
  expect(server.heard).toHaveLength(6);
});

test("a hidden page stops asking if no turn can come", async () => {
  vi.useFakeTimers();
  setHidden(true);
  renderHook(useFreshPlayer);
  await act(() => vi.advanceTimersByTimeAsync(600_000));
  expect(server.heard).toEqual(["overview"]);
});

test("a page with no network waits for it to come back", async () => {
  vi.useFakeTimers();
  vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
  server.isDown = true;
  renderHook(useFreshPlayer);
  await act(() => vi.advanceTimersByTimeAsync(1000));
  server.isDown = false;
  await act(() => vi.advanceTimersByTimeAsync(600_000));
  expect(server.heard).toEqual([]);
  dispatchEvent(new Event("online"));
  await act(() => vi.advanceTimersByTimeAsync(1000));
  expect(server.heard).toEqual(["overview"]);
});

test("a seat taken while released seats are being claimed waits for the claim's cookie", async () => {
  const { player } = server;
  server.player = undefined;
  hold("released");
  const [claimSent, claimAnswered] = [Promise.withResolvers(), Promise.withResolvers()];
  const send = fetch;
  vi.stubGlobal("fetch", async (path, options) => {
    if (path.endsWith("claim")) {
      claimSent.resolve();
      await claimAnswered.promise;
      server.player = player;
    }
    return send(path, options);
  });
  const refreshed = refreshPlayer();
  await claimSent.promise;
  const hosted = makingPlayer(() => callApi("race", "host", {}));
  await new Promise(setImmediate);
  claimAnswered.resolve();
  await Promise.all([refreshed, hosted]);
  expect(server.heard.filter((route) => route !== "overview")).toEqual(["claim", "host"]);
});

test("a tab that never lets go of the lock holds up no other for ever", async () => {
  const request = vi.fn(() => Promise.reject(new DOMException("", "TimeoutError")));
  vi.stubGlobal("navigator", { locks: { request } });
  expect((await makingPlayer(() => callApi("race", "host", {}))).ok).toBe(true);
  expect([request.mock.calls.length, server.heard]).toEqual([1, ["host"]]);
});

test("a newcomer's page asks only once", async () => {
  vi.useFakeTimers();
  server.player = undefined;
  renderHook(useFreshPlayer);
  await act(() => vi.advanceTimersByTimeAsync(600_000));
  expect(server.heard).toEqual(["overview"]);
});

test("at a table the title and badge follow the turn, and a hidden tab has not seen the result", async () => {
  const badge = vi.fn(async () => {});
  Object.assign(navigator, { setAppBadge: badge });
  onTestFinished(() => delete navigator.setAppBadge);
  server.player.tables = [table("other", { isYourTurn: true }), table("here")];
  await refreshPlayer();
  const held = hold("here");
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  setHidden(true);
  const { rerender } = renderHook((table) => useTurnAtTable(held, { seat: 0, places, table }), {
    initialProps: { id: "t", waitingFor: [0] },
  });
  expect([turnsInTitle.get(), badge.mock.lastCall]).toEqual(["here", [2]]);
  await act(async () => rerender({ id: "t", waitingFor: [], outcome: { winners: [1] } }));
  expect([turnsInTitle.get(), badge.mock.lastCall]).toEqual([0, [1]]);
  expect(server.heard).not.toContain("dismiss");
  setHidden(false);
  await vi.waitUntil(() => server.heard.includes("dismiss"));
});
