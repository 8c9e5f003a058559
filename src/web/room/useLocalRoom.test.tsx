import { act, renderHook, waitFor } from "@testing-library/react";
import { StrictMode } from "react";
import { expect, test, vi } from "vitest";
import { replay } from "#engine/journal.ts";
import { PLODDER, person, race, raceKit } from "#tests/support/race.ts";
import { disconnect, transact } from "../saved/database.ts";
import { LocalRoomStore } from "../saved/local-room-store.ts";
import { makeSave } from "../saved/save.ts";
import {
  dismissStorageProblem,
  hasFailedToSave,
  storageProblems,
} from "../saved/storage-problems.ts";
import { useUnfinishedGames } from "../saved/unfinished.ts";
import { forgetLocalRooms } from "./local-room.ts";
import { useLocalRoom } from "./useLocalRoom.ts";

const SOLO = { options: { goal: 9 }, places: [person("Ann")] };

async function openScreen() {
  const { result, unmount } = renderHook(() => useLocalRoom(raceKit), { wrapper: StrictMode });
  await waitFor(() => expect(result.current.state.status).not.toBe("opening"));
  return {
    close: unmount,
    state: () => result.current.state,
    total: () => result.current.state.snapshot?.table.view.total,
    journal: () => result.current.journal(),
    begin: (plan = SOLO) => act(() => result.current.begin(plan)),
    play: (add) => result.current.controls.play({ add }),
    playAhead: (add) => result.current.controls.playAhead({ add }),
    add: (add) => act(() => result.current.controls.play({ add })),
  };
}

/** A page that shares nothing with the others but the browser's storage. */
function openTab() {
  forgetLocalRooms();
  return openScreen();
}

async function tabInMidGame() {
  const tab = await openTab();
  await tab.begin();
  await tab.add(0);
  await tab.add(2);
  return tab;
}

const stored = (store) => transact((transaction) => transaction.objectStore(store).getAll());

const failPuts = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });

function blockDatabase() {
  disconnect();
  return vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("", "SecurityError");
  });
}

test("a reload resumes the game exactly, and its journal replays", async () => {
  const tab = await tabInMidGame();
  tab.close();
  expect((await openTab()).state()).toEqual(tab.state());
  expect(replay(race, await stored("journal")).value.total).toBe(2);
});

test("a new game replaces the old one and its journal", async () => {
  const tab = await tabInMidGame();
  await tab.begin({ ...SOLO, places: [person("Ann"), person("Ben")] });
  expect(tab.state().snapshot).toMatchObject({ held: [0, 1], seat: undefined });
  expect([await stored("journal"), await stored("set-aside")].map(({ length }) => length)).toEqual([
    1, 0,
  ]);
});

test("bots play in the browser too", async () => {
  const tab = await openTab();
  await tab.begin({ ...SOLO, places: [PLODDER, person("Ann")] });
  await tab.add(0);
  await waitFor(() => expect(tab.total()).toBe(1));
});

test("two tabs follow one game, into a new one too", async () => {
  const [one, other] = [await tabInMidGame(), await openTab()];
  await other.add(1);
  await waitFor(() => expect(one.total()).toBe(3));
  await one.begin();
  await waitFor(() => expect(other.total()).toBe(0));
});

test("a tab that has missed the news overwrites nothing, and catches up", async () => {
  vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => {});
  const [one, other] = [await tabInMidGame(), await openTab()];
  await one.add(1);
  expect((await other.add(2)).refusal.code).toBe("stale");
  expect(other.total()).toBe(3);
  await one.begin();
  expect((await other.add(2)).ok).toBe(false);
  await waitFor(() => expect(other.total()).toBe(0));
});

test.each([
  ["junk", () => "junk"],
  ["one changed digit", (save) => ({ ...save, json: save.json.replace('"total":2', '"total":3') })],
])("a save holding %s is set aside, and a new game plays", async (_, damage) => {
  (await tabInMidGame()).close();
  const damaged = damage((await stored("rooms"))[0]);
  await transact((transaction) => transaction.objectStore("rooms").put(damaged, "race"));

  const tab = await openTab();
  expect(tab.state().status).toBe("missing");
  await tab.begin();
  expect((await tab.add(0)).ok).toBe(true);
  expect(storageProblems.get()).toEqual(["damaged"]);
  expect(await stored("set-aside")).toMatchObject([{ save: damaged, lines: { length: 3 } }]);
});

test.each([
  ["format", (save) => ({ ...save, format: 2 })],
  ["room", ({ json }) => makeSave({ ...JSON.parse(json), format: 2 })],
  ["game", ({ json }) => makeSave(JSON.parse(json.replaceAll('"version":1', '"version":2')))],
])("a save with a later release's %s is left alone, while a new game plays", async (_, raise) => {
  (await tabInMidGame()).close();
  const later = raise((await stored("rooms"))[0]);
  await transact((transaction) => transaction.objectStore("rooms").put(later, "race"));

  const tab = await openTab();
  await tab.begin();
  expect((await tab.add(0)).ok).toBe(true);
  expect(storageProblems.get()).toEqual(["newer"]);
  expect([await stored("rooms"), await stored("set-aside")]).toEqual([[later], []]);
  expect(await stored("journal")).toHaveLength(3);
});

test("with storage full the game plays on, and is all saved once there is room", async () => {
  const tab = await tabInMidGame();
  const full = failPuts();
  await tab.add(1);
  await tab.add(1);
  expect([tab.total(), storageProblems.get()]).toEqual([4, ["full"]]);
  full.mockRestore();
  await tab.add(1);
  expect([storageProblems.get(), hasFailedToSave()]).toEqual([[], false]);
  expect((await openTab()).total()).toBe(5);
  expect(replay(race, await stored("journal")).value.total).toBe(5);
});

test("with storage blocked the game plays, and survives a trip to the home page", async () => {
  blockDatabase();
  (await tabInMidGame()).close();
  expect([(await openScreen()).total(), storageProblems.get()]).toEqual([2, ["blocked"]]);
});

test("the journal has every move, those that could not be stored too", async () => {
  const tab = await tabInMidGame();
  expect(await tab.journal()).toEqual(await stored("journal"));
  failPuts();
  await tab.add(1);
  expect(replay(race, await tab.journal()).value.total).toBe(3);
  await tab.begin();
  expect(await tab.journal()).toMatchObject([{ kind: "opening", state: { total: 0 } }]);
});

test("a game played wholly in memory has a journal", async () => {
  blockDatabase();
  const tab = await tabInMidGame();
  expect(replay(race, await tab.journal()).value.total).toBe(2);
});

test.each([0, 1, 2])("a journal that has lost line %i is no journal", async (sequence) => {
  const tab = await tabInMidGame();
  await transact((transaction) => transaction.objectStore("journal").delete(["race", sequence]));
  expect(await tab.journal()).toBeUndefined();
});

test("one failed read is tried again, and goes unnoticed", async () => {
  (await tabInMidGame()).close();
  disconnect();
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => {
    throw new DOMException("", "UnknownError");
  });
  expect([(await openTab()).total(), storageProblems.get()]).toEqual([2, []]);
});

test("a connection that drops under a move is opened again, and goes unnoticed", async () => {
  const tab = await tabInMidGame();
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(() => {
    throw new DOMException("", "InvalidStateError");
  });
  await tab.add(1);
  expect([storageProblems.get(), (await openTab()).total()]).toEqual([[], 3]);
});

test("the notice goes once saving works again, and comes back if it fails again", async () => {
  const tab = await tabInMidGame();
  let blocked = blockDatabase();
  await tab.add(1);
  expect(storageProblems.get()).toEqual(["blocked"]);
  dismissStorageProblem("blocked");
  await tab.add(1);
  expect(storageProblems.get()).toEqual([]);
  blocked.mockRestore();
  await tab.add(1);

  blocked = blockDatabase();
  await tab.add(1);
  expect(storageProblems.get()).toEqual(["blocked"]);
  blocked.mockRestore();
  await tab.add(1);
  expect(storageProblems.get()).toEqual([]);
});

test("the notice of one game's failed read goes when another game is saved", async () => {
  const blocked = blockDatabase();
  await new LocalRoomStore({ ...race, id: "another" }).current();
  await waitFor(() => expect(storageProblems.get()).toEqual(["blocked"]));
  blocked.mockRestore();
  await tabInMidGame();
  expect(storageProblems.get()).toEqual([]);
});

test("a game that could not be read for a while comes back in place of a new one", async () => {
  (await tabInMidGame()).close();
  const blocked = blockDatabase();
  const tab = await openTab();
  blocked.mockRestore();
  await tab.begin();
  expect([tab.total(), await stored("set-aside")]).toEqual([2, []]);
});

test("it is set aside, not overwritten, if the new one has been played", async () => {
  (await tabInMidGame()).close();
  const [save] = await stored("rooms");
  const blocked = blockDatabase();
  const tab = await openTab();
  await tab.begin();
  blocked.mockRestore();
  await tab.add(0);
  expect(await stored("set-aside")).toMatchObject([{ save }]);
});

test("a game is listed as unfinished until it ends", async () => {
  const tab = await tabInMidGame();
  const during = renderHook(() => useUnfinishedGames().first).result;
  await waitFor(() =>
    expect(during.current).toEqual([{ game: "race", path: "/race", players: [] }]),
  );
  for (const add of [2, 2, 2, 2]) await tab.add(add);
  const afterwards = renderHook(() => useUnfinishedGames().first).result;
  await act(() => stored("rooms"));
  expect(afterwards.current).toEqual([]);
});

test("a solo move shows before it is stored, and a reload just then does not lose it", async () => {
  const tab = await tabInMidGame();
  const cutOff = vi
    .spyOn(LocalRoomStore.prototype, "commit")
    .mockReturnValue(new Promise(() => {}));
  const answered = vi.fn();
  void tab.play(1).then(answered);
  await waitFor(() => expect(tab.total()).toBe(3));
  expect(answered).not.toHaveBeenCalled();
  cutOff.mockRestore();

  const reloaded = await openTab();
  expect(reloaded.total()).toBe(3);
  expect(replay(race, await reloaded.journal()).value.total).toBe(3);
  expect(sessionStorage).toHaveLength(0);
});

test("a move that was played ahead against a bot outlasts a reload too", async () => {
  const tab = await openTab();
  await tab.begin({ ...SOLO, places: [person("Ann"), PLODDER] });
  const cutOff = vi
    .spyOn(LocalRoomStore.prototype, "commit")
    .mockReturnValue(new Promise(() => {}));
  void tab.playAhead(2);
  await waitFor(() => expect(cutOff).toHaveBeenCalled());
  cutOff.mockRestore();

  const reloaded = await openTab();
  expect((await reloaded.journal())[1]).toMatchObject({ seat: 0, move: { add: 2 } });
});
