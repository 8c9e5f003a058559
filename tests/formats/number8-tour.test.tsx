// The samples beside this file are frozen. A new format gets a new sample; these must still open.
import { act, render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { tourGame } from "#games/number8/tour/game.ts";
import { Routes } from "#games/number8/ui/tour/Routes.tsx";
import { tourTries } from "#games/number8/ui/tour/tries.ts";
import { button, hand, press } from "#tests/support/number8/screens.tsx";
import { makeBackup, parseBackup } from "#web/backup/backup-file.ts";
import { importPlayerData } from "#web/backup/import.ts";
import { deleteEverything, readPlayerData } from "#web/backup/player-data.ts";
import { loadRegistry } from "#web/backup/registry.ts";
import { transact } from "#web/saved/database.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { makeSave } from "#web/saved/save.ts";
import { BOXES } from "../../src/app/web/boxes.ts";
import games from "./games/number8-tour-1.json";
import tries from "./number8-tour-1.json";

const registry = await loadRegistry(BOXES);
const [{ room }] = games;

async function storeSamples() {
  for (const [key, text] of Object.entries(tries)) localStorage.setItem(key, text);
  await transact((transaction) => transaction.objectStore("rooms").put(makeSave(room), room.game));
}

test("format 1: the tour keeps its stars, and resumes a stop with the feats of its first round", async () => {
  await storeSamples();
  history.replaceState(null, "", "/tour");
  await act(async () => render(<Routes />));
  await screen.findByRole("img", { name: "4 of 72 stars" });
  await press("Continue stop 3");
  await button("Stars: 1 of 3");
  expect(hand()).toHaveLength(11);
});

test("a game that two devices finished differently keeps the stars of both", async () => {
  const finish = (stars) => tourTries.set("both", { table: "both", stop: "couch", at: 1, stars });
  finish(["win", "go-out"]);
  const file = makeBackup(await transact((transaction) => readPlayerData(transaction, registry)));
  finish(["go-out", "no-wilds"]);

  await importPlayerData((await parseBackup(new Blob([file]), registry)).value, registry);
  expect(tourTries.find("both").stars).toEqual(["go-out", "no-wilds", "win"]);
});

test("an export adds its games of the tour to those of another device, and deleting removes all", async () => {
  await storeSamples();
  const file = makeBackup(await transact((transaction) => readPlayerData(transaction, registry)));
  localStorage.clear();
  await transact((transaction) => transaction.objectStore("rooms").clear());
  tourTries.set("here", { table: "here", stop: "couch", at: 1, stars: ["win"] });

  await importPlayerData((await parseBackup(new Blob([file]), registry)).value, registry);
  const tables = tourTries.get().map(({ table }) => table);
  expect(tables.sort()).toEqual(["gone", "here", "lost", "next", "won"]);
  expect((await new LocalRoomStore(tourGame).current()).table).toEqual(room.table);

  await deleteEverything();
  expect(tourTries.get()).toEqual([]);
});
