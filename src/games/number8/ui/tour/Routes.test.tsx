import { act, cleanup, render, screen, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { button, dialog, heading, press } from "#tests/support/number8/screens.tsx";
import { changesOf, findGame } from "#tests/support/number8/tour.ts";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { tourGame } from "../../tour/game.ts";
import { STOPS } from "../../tour/stops.ts";
import { playedGames } from "../record/played-games.ts";
import { botSpeed } from "../settings.ts";
import { firstLineUp, savedLineUps } from "../setup/line-up.ts";
import { Routes } from "./Routes.tsx";
import { tourTries } from "./tries.ts";

vi.mock("#web/motion/confetti.ts");

beforeEach(() => botSpeed.set("instant"));

const savedRoom = () => new LocalRoomStore(tourGame).current();
const win = ({ id }) => tourTries.set(id, { table: id, stop: id, at: 1, stars: ["win"] });
const feats = (parent = screen) =>
  parent.getAllByRole("img", { name: /^Star / }).map((star) => star.parentElement.textContent);

async function open(path) {
  cleanup();
  history.replaceState(null, "", path);
  await act(async () => render(<Routes />));
}

async function save(changes) {
  const store = new LocalRoomStore(tourGame);
  for (const change of changes) await store.commit(change);
}

const threeStars = changesOf(await findGame("couch", (stars) => stars.length === 3));
const ownTurnInRound2 = threeStars.findIndex(
  ({
    room: {
      table: { state },
    },
  }) => state.roundNumber === 2 && state.round.turn.seat === 0,
);
const halfPlayed = threeStars.slice(0, ownTurnInRound2 + 1);

test.each(["power-plant", "zoo", "couch/more"])("/tour/%s leads to the map", async (rest) => {
  await open(`/tour/${rest}`);
  await heading("The Tour");
  expect(location.pathname).toBe("/tour");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(await savedRoom()).toBeUndefined();
});

test("an open stop's address states its feats before anything is dealt", async () => {
  await open("/tour/couch");
  const card = within(await dialog("The Couch"));
  expect(feats(card)).toEqual(["Win the game", "Go out in a round", "Lay down without a Wild"]);
  expect(await savedRoom()).toBeUndefined();
});

test.each([
  [{ name: "Ann", character: "bart" }, ["Ann", "Homer"]],
  [{ name: "Ann", character: "homer" }, ["Ann", "Marge"]],
  [{ name: "homer", character: "marge" }, ["homer", "Bart"]],
])("the player %o sits down with no form, and no double", async (own, names) => {
  const { entrants, keepScore } = firstLineUp("single");
  savedLineUps.single.set({ keepScore, entrants: entrants.with(0, { kind: "person", ...own }) });
  await open("/tour");
  await press("Play stop 1");
  await button("Stars: 0 of 3");
  const { places } = await savedRoom();
  expect(places.map(({ name }) => name)).toEqual(names);
  expect(places).toMatchObject([
    { avatar: own.character },
    { bot: expect.stringMatching(/^easy:/) },
  ]);
});

test("the table shows the feats done so far, which give no star until the end", async () => {
  await save(halfPlayed);
  await open("/tour/couch");
  await press(/^Stars: [12] of 3$/);
  expect(feats(within(await dialog("The Couch")))).toContainEqual(expect.stringMatching(/Done!$/));
  expect(tourTries.get()).toEqual([]);
  expect(bookmarks.get()).toMatchObject([
    { path: "/number8/tour/couch", label: "The Tour: The Couch" },
  ]);
});

test("an unfinished stop is replaced only after a question", async () => {
  await save(halfPlayed);
  await open("/tour/next-door");
  await press("Play", "Keep it");
  expect((await savedRoom()).options.stop).toBe("couch");
  await press("Play", "Play the new stop");
  await button("Stars: 0 of 3");
  expect((await savedRoom()).options.stop).toBe("next-door");
  expect(bookmarks.get().map(({ path }) => path)).toEqual(["/number8/tour/next-door"]);
});

test("a game whose page was closed on the last move gives its stars, once, and is not in the record", async () => {
  await save(threeStars);
  await open("/tour");
  await screen.findByRole("img", { name: "3 of 72 stars" });
  await open("/tour/couch");
  await heading("3 new stars!");
  await screen.findByText("Now open: The Treehouse");
  expect(tourTries.get()).toHaveLength(1);
  expect(playedGames.get()).toEqual([]);

  await press("Next stop");
  await dialog("The Flanders House");
});

test("only stars that are new are called so, and trying again deals from a fresh seed", async () => {
  win(STOPS[0]);
  await save(threeStars);
  await open("/tour/couch");
  await heading("2 new stars!");
  expect(feats().map((row) => row.endsWith("New!"))).toEqual([false, true, true]);

  await press("Try again");
  await button("Stars: 3 of 3");
  expect((await savedRoom()).table.seedHash).not.toBe(threeStars[0].room.table.seedHash);
});

test("a game that was also finished on another device keeps the stars of both endings", async () => {
  const { id } = threeStars[0].room.table;
  tourTries.set(id, { table: id, stop: "couch", at: 1, stars: ["go-out"] });
  await save(threeStars);
  await open("/tour");
  await screen.findByRole("img", { name: "3 of 72 stars" });
  expect(tourTries.get()).toHaveLength(1);
});

test("a loss says how else the stop is passed", async () => {
  await save(changesOf(await findGame("couch", (stars) => !stars.includes("win"))));
  await open("/tour/couch");
  await screen.findByText("To pass this stop, win here or finish 2 more games.");
});

test("passing the last stop that was left leads to the finale", async () => {
  STOPS.slice(1).forEach(win);
  await save(threeStars);
  await open("/tour/couch");
  await screen.findByText("You have passed every stop!");
  await press("The finale");
  await heading("Toast of the Town!");
  await screen.findByText(/toured all 24 stops in 24 games, and won 26 of 72 stars/);
});

test("a game at a stop that this release lacks is as if there were none", async () => {
  const [{ room }] = halfPlayed;
  const state = { ...room.table.state, tour: { stop: "zoo", earlier: [] } };
  await save([{ room: { ...room, table: { ...room.table, state } } }]);
  await open("/tour/zoo");
  await press("Play stop 1");
  await vi.waitUntil(async () => (await savedRoom()).table.state.tour.stop === "couch");
});
