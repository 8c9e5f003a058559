import { act, fireEvent, render, screen, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { DAY } from "#engine/durations.ts";
import { hashText } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import {
  ended,
  fakeServer,
  heading,
  itemsOf,
  lobby,
  pass,
  paused,
  press,
  running,
} from "#tests/support/battlewords/lesson-screens.ts";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { game } from "../../rules/game.ts";
import { extras } from "../lazy.ts";
import { SignedIn } from "./SignedIn.tsx";

// Endings and dialogs are then drawn at once.
await extras.load();

vi.mock("#web/motion/confetti.ts");
vi.mock("#web/room/useServerRoom.ts");
// Its 144 cells are slow to draw, and the moves here go straight to the room.
vi.mock("../board/Board.tsx", () => ({ Board: () => null }));

const NONE = { known: 0, nearly: 0, missed: 0, "not-reached": 4 };
const OPTIONS = game.options.parse({
  variant: { list: "classic", mode: "classic", spacer: 1 },
  words: ["KELP", "REEF", "CORAL", "WHALE", "ANCHOR", "SHRIMP"],
});

const own = (lesson, more = {}) => ({
  ...{ lesson, score: 0, counts: NONE, isDone: false, words: [], leaders: [] },
  ...more,
});
const homework = (more) =>
  own(heading(running(DAY), { id: "home", title: "Rivers", schedule: { kind: "homework" } }), more);

let lessons;
let rooms;
let server;
let session;

function deal({ lesson, after }) {
  const found = lessons.find((each) => each.lesson.id === lesson);
  if (found.lesson.phase.kind !== "running" || found.isDone) return { kind: "none" };
  if (rooms.length === 0 || after === `${rooms.length - 1}`) addRoom();
  const room = `${rooms.length - 1}`;
  return { kind: "board", ticket: { room, seat: 0, token: room }, number: rooms.length };
}

function addRoom() {
  rooms.push(makeObservable({ status: "open", state: game.setup(OPTIONS, 1, hashText("sea")) }));
}

function useFakeRoom({ room }) {
  const { status, state, refusal } = useObservable(rooms[room]);
  const table = { id: room, sequence: 0, view: game.view(state, 0) };
  const play = async () => (refusal ? refuse(refusal) : accept());
  return { state: { status, online: true, snapshot: { table } }, controls: { play } };
}

const changeRoom = (changes, room = rooms.at(-1)) =>
  act(async () => room.set({ ...room.get(), ...changes }));
const finishBoard = () =>
  changeRoom({ state: game.play(rooms.at(-1).get().state, 0, { type: "give-up" }, 0).value });
const roomOnScreen = () => vi.mocked(useServerRoom).mock.lastCall[0].room;
const guessBox = () => screen.queryByRole("textbox", { name: "Your guess" });
const page = () => document.body.textContent;

beforeEach(() => {
  [lessons, rooms] = [[], []];
  const pupil = { id: "ana", name: "Ana" };
  session = { group: "ours", className: "Year 5", pupil, nextPupil: vi.fn(), recheck: vi.fn() };
  server = fakeServer({
    desk: () => ({ feed: "class/ours", now: Date.now(), pupil, lessons }),
    board: deal,
  });
  vi.mocked(useServerRoom).mockImplementation(useFakeRoom);
});

async function open(...given) {
  lessons = given;
  await act(async () => render(<SignedIn session={session} />));
}

async function show(...given) {
  lessons = given;
  await pass();
}

test("a lesson made after signing in opens its lobby, joins, and starts by itself", async () => {
  await open();
  expect(page()).toContain("Nothing to play yet");
  await show(own(heading(lobby)));
  expect(page()).toMatch(/Sea life.*4 words.*Get ready/);
  expect(server.sent("board")).toEqual([{ lesson: "sea" }]);
  await show(own(heading(running())));
  expect(guessBox()).not.toBeNull();
  expect(screen.getByRole("heading", { level: 1 }).textContent).toBe("Ana");
  expect(document.title).not.toContain("Ana");
});

test("a pupil who has left the lobby stays at the desk until the lesson starts", async () => {
  await open(own(heading(lobby)));
  await press("My lessons");
  await pass();
  expect(screen.queryByRole("button", { name: "Join" })).not.toBeNull();
  await show(own(heading(running())));
  expect(guessBox()).not.toBeNull();
});

test("of two lobbies neither opens, until one of them starts", async () => {
  const other = own(heading(lobby, { id: "old" }));
  await open(own(heading(lobby)), other);
  expect(server.sent("board")).toEqual([]);
  await show(own(heading(running())), other);
  expect(server.sent("board")).toEqual([{ lesson: "sea" }]);
});

test("homework waits with its date and progress, and a new lobby does not interrupt it", async () => {
  const begun = homework({ counts: { ...NONE, known: 1, nearly: 1, "not-reached": 2 } });
  await open(begun);
  expect(page()).toMatch(/Homework.*Due .*Rivers2\/4/);
  await press("Continue");
  await show(own(heading(lobby)), begun);
  expect(guessBox()).not.toBeNull();
  expect(server.sent("board")).toEqual([{ lesson: "home" }]);
});

test("a right word is counted without asking the server, and is on the desk afterwards", async () => {
  const headStart = { right: 1, uncounted: [] };
  server.answers.board = (body) => ({ ...deal(body), headStart });
  await open(homework());
  await press("Play");
  const { state } = rooms[0].get();
  await changeRoom({ state: { ...state, solved: [{ text: "KELP", points: 8 }] } });
  expect(screen.getByRole("progressbar", { name: "Words right" }).textContent).toBe("2/4");
  expect(server.sent("desk")).toHaveLength(1);

  lessons = [homework({ counts: { ...NONE, known: 2, "not-reached": 2 } })];
  await pass();
  await press("My lessons");
  expect(page()).toContain("Rivers2/4");
  expect(server.sent("desk").map(({ onScreen }) => onScreen)).toEqual([
    undefined,
    "home",
    undefined,
  ]);
});

test("a pause keeps what was typed, and added time is said for a while", async () => {
  await open(own(heading(running())));
  fireEvent.change(guessBox(), { target: { value: "kel" } });
  await show(own(heading(paused)));
  const pause = within(screen.getByRole("dialog", { name: "Paused" }));
  expect(pause.queryByRole("button", { name: "Next pupil" })).not.toBeNull();

  await show(own(heading(running(), { schedule: { kind: "live", minutes: 12 } })));
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(guessBox().value.toLowerCase()).toBe("kel");
  expect(page()).toContain("2 more minutes!");
  await pass(6000);
  expect(page()).not.toContain("more minutes");
});

test("the next board is one tap, which is sent again until the server is back", async () => {
  await open(own(heading(running())));
  await finishBoard();
  server.isDown = true;
  await press("Next board");
  expect(within(screen.getByRole("dialog")).queryByRole("alert")).not.toBeNull();
  server.isDown = false;
  await pass();
  expect(server.sent("board").at(-1)).toEqual({ lesson: "sea", after: "0" });
  expect([roomOnScreen(), screen.queryByRole("dialog")]).toEqual(["1", null]);
});

test("a tab whose board was left behind in another goes on to the one in play", async () => {
  await open(own(heading(running())));
  addRoom();
  await changeRoom({ status: "missing" }, rooms[0]);
  expect(roomOnScreen()).toBe("1");
});

test("a move that is refused because the lesson is over brings its summary at once", async () => {
  await open(own(heading(running())));
  await changeRoom({ refusal: "lesson-over" });
  lessons = [own(heading(ended))];
  fireEvent.change(guessBox(), { target: { value: "kelp" } });
  await act(async () => fireEvent.submit(guessBox()));
  expect(page()).toContain("This lesson is over");
});

test("the end arrives by itself with the pupil's words, and more time takes it back", async () => {
  await open(own(heading(running())));
  const words = [
    { entry: { word: "kelp" }, mark: "known", wrong: [] },
    { entry: { word: "reef", meaning: "a ridge" }, mark: "missed", wrong: ["reaf", "reaf", "rif"] },
  ];
  const counts = { known: 1, nearly: 0, missed: 1, "not-reached": 2 };
  const leaders = [{ name: "Ben", rank: 1, score: 30 }];
  await show(own(heading(ended), { score: 9, counts, words, leaders }));
  expect(screen.getByRole("alert").textContent).toMatch(
    /A good start!1 word of 4, 9 lesson points/,
  );
  expect(itemsOf("Your words")).toEqual(["reef a ridge You typed: reaf rif", "kelp"]);
  expect(itemsOf("Leaders")).toEqual(["1 Ben 30 points"]);
  expect(screen.queryByRole("button", { name: "Next pupil" })).not.toBeNull();

  await show(own(heading(running())));
  expect(guessBox()).not.toBeNull();
});

test("a pupil who is done sees their last board's ending, and then their words", async () => {
  await open(own(heading(running())));
  lessons = [own(heading(running()), { isDone: true, counts: { ...NONE, known: 4 } })];
  await finishBoard();
  await press("See my words");
  expect(page()).toContain("You found every word!");
});

test("an earlier lesson is looked back at without being joined", async () => {
  const words = [{ entry: { word: "kelp" }, mark: "nearly", wrong: ["celp"] }];
  await open(own(heading(ended), { words, counts: { ...NONE, nearly: 1 } }));
  await press(/^Sea life/);
  expect(itemsOf("Your words")).toEqual(["kelp You typed: celp"]);
  expect(screen.queryByRole("list", { name: "Leaders" })).toBeNull();
  expect(server.sent("board")).toEqual([]);
  expect(page()).not.toContain("hidden for now");
});

test("a summary says why it lists fewer words than it counts", async () => {
  const words = [{ entry: { word: "kelp" }, mark: "missed", wrong: [] }];
  await open(own(heading(ended), { words, counts: { ...NONE, missed: 3, "not-reached": 1 } }));
  await press(/^Sea life/);
  expect(page()).toContain("2 words stay hidden for now");
});

test("a deleted lesson leads back to the desk, which says so", async () => {
  await open(own(heading(running())), homework());
  await show(homework());
  expect(screen.getByRole("alert").textContent).toBe("Your teacher has deleted that lesson.");
  await press("Play");
  expect(guessBox()).not.toBeNull();
});

test("once the server has signed the pupil out, nothing of theirs shows and the gate is told", async () => {
  await open(own(heading(running())));
  server.answers.desk = { refusal: { code: "not-a-pupil" } };
  await pass();
  expect(session.recheck).toHaveBeenCalled();
  expect(page()).not.toContain("Ana");
});

test("a desk that cannot be reached says so, and opens when it can be", async () => {
  server.isDown = true;
  await open(homework());
  expect(screen.getAllByRole("alert")).toHaveLength(1);
  server.isDown = false;
  await pass();
  expect(page()).toContain("Rivers");
});
