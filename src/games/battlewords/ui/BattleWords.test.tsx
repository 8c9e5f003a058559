import { act, cleanup, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import { Frame } from "#web/frame/Frame.tsx";
import { forgetLocalRooms } from "#web/room/local-room.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { CELLS, cellsOf, indexOf, letterAt } from "../rules/board.ts";
import { game } from "../rules/game.ts";
import { REFUSALS } from "../rules/moves.ts";
import en from "../text/en.json";
import { playSound } from "./audio/sounds.ts";
import { BattleWords } from "./BattleWords.tsx";
import { letterKeys, showsGuide } from "./page/display-settings.ts";

vi.mock("./audio/sounds.ts");

beforeEach(() => {
  vi.clearAllMocks();
  showsGuide.set(false);
});

const saved = async () => (await new LocalRoomStore(game).current()).table.state;
const tile = (cell) => document.querySelectorAll("[role=gridcell]")[indexOf(cell)];
const box = () => screen.getByLabelText("Your guess");
const press = (name) => fireEvent.click(screen.getByText(name));

/** Opens the page, and peeks at the saved game for its words. */
async function open() {
  render(<BattleWords />, { wrapper: Frame });
  await screen.findByLabelText("Board");
  return (await saved()).words;
}

async function reveal(cell) {
  fireEvent.click(tile(cell));
  await waitFor(() => expect(tile(cell).getAttribute("aria-label")).not.toContain("hidden"));
}

function submit(text) {
  fireEvent.change(box(), { target: { value: text } });
  fireEvent.submit(box().form);
}

async function guess(text) {
  const field = box();
  const sounded = playSound.mock.calls.length;
  submit(text);
  await waitFor(() => expect(playSound.mock.calls.length).toBeGreaterThan(sounded));
  expect(field.isConnected && field.value).toBeFalsy();
}

test("every refusal has a sentence", () => {
  expect(["game-over", ...Object.keys(en.refusal)]).toEqual(expect.arrayContaining(REFUSALS));
});

test("water, a hit, a wrong guess and a right one each have their message and sound", async () => {
  const words = await open();
  const [word] = words;
  await reveal(CELLS.find((cell) => !letterAt(words, cell)));
  screen.getByText(/^Only water at/);
  await reveal(word);
  screen.getByText(/^Hit!/);
  await guess("cats");
  expect(screen.getByText(/tries left/).textContent).toBe("No CATS here. 9 tries left.");
  expect(screen.getByLabelText("Wrong guesses").textContent).toBe("CATS");
  await reveal(cellsOf(word)[1]);
  await guess(word.text.toLowerCase());
  expect(screen.getByLabelText("Score panel").textContent).toContain(`${word.text} +10`);
  expect(screen.getAllByLabelText(/a word ends here/)).toHaveLength(5);
  const heard = ["miss", "hit", "wrong", "hit", "right"];
  await waitFor(() => expect(playSound.mock.calls.flat()).toEqual(heard));
});

test("a word with every letter showing is solved for its length", async () => {
  const word = (await open()).at(-1);
  for (const cell of cellsOf(word)) await reveal(cell);
  expect(screen.getByText(/is all showing/).textContent).toContain("4 points");
});

test("a refusal says what to do, and what was typed outlasts it and a reload", async () => {
  await open();
  submit("kelp");
  await screen.findByText(en.refusal["no-guess-earned"]);
  cleanup();
  forgetLocalRooms();
  await open();
  expect(box().value).toBe("kelp");
});

test("a win shows the tier and the words, and leads to a new game", async () => {
  const words = await open();
  await reveal(words[0]);
  for (const { text } of words) await guess(text);
  const dialog = within(await screen.findByRole("dialog"));
  dialog.getByText("Fantastic");
  for (const { text } of words) dialog.getByText(text);
  press("See board");
  press("Results");
  press("New game");
  await screen.findByText(en.report.opening);
  expect((await saved()).solved).toEqual([]);
});

test("giving up asks first, then shows the missed words", async () => {
  await open();
  press("Give up");
  press("Keep playing");
  press("Give up");
  fireEvent.click(within(screen.getByRole("dialog")).getByText("Give up"));
  const list = await screen.findByLabelText("Words");
  expect(within(list).getAllByLabelText("missed")).toHaveLength(6);
  screen.getByText("34 more points for “Good”");
});

test("the timer runs from the first reveal, and on when the date is set back", async () => {
  await open();
  await reveal(CELLS[0]);
  const date = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 600_000);
  const timer = () => document.querySelector("[role=timer]").textContent;
  await waitFor(() => expect(timer()).toMatch(/^10:\d\d$/));
  await reveal(CELLS[1]);

  date.mockReturnValue(Date.now() - 86_400_000);
  cleanup();
  forgetLocalRooms();
  await open();
  expect(timer()).toMatch(/^10:\d\d$/);
});

test("keys move about the board and stop at its edges, and a letter starts a guess", async () => {
  await open();
  tile(CELLS[0]).focus();
  await userEvent.keyboard("{ArrowUp}{ArrowLeft}{End}{PageDown}{ArrowRight}{ArrowDown}");
  expect(document.activeElement).toBe(tile({ row: 11, col: 11 }));
  await userEvent.keyboard("{Home}{PageUp}{ArrowDown}{ArrowRight}{Control>}r{/Control}");
  expect(document.activeElement).toBe(tile({ row: 1, col: 1 }));
  await userEvent.keyboard("k");
  expect(document.activeElement).toBe(box());
});

test("the Enter that ends a composition does not submit", async () => {
  await open();
  const submits = (key) => fireEvent.keyDown(box(), { key: "Enter", ...key });
  expect([{ isComposing: true }, { keyCode: 229 }, {}].map(submits)).toEqual([false, false, true]);
});

test("the letter keys type into the box, in place of the device's keyboard", async () => {
  letterKeys.set(true);
  await open();
  await userEvent.click(box());
  const keys = within(screen.getByLabelText("Letter keys"));
  for (const letter of "SEAT") await userEvent.click(keys.getByText(letter));
  await userEvent.click(keys.getByLabelText("Delete a letter"));
  expect([box().value, box().getAttribute("inputmode")]).toEqual(["SEA", "none"]);
  await userEvent.click(keys.getByLabelText("Hide the keys"));
  expect(screen.queryByLabelText("Letter keys")).toBeNull();
});

test("how to play opens and closes", async () => {
  await open();
  await act(async () => fireEvent.click(screen.getByLabelText("Menu")));
  const help = await screen.findByText("How to play");
  await act(async () => fireEvent.click(help));
  await screen.findByText("42+");
  press("Got it");
  expect(document.querySelector("dialog")).toBeNull();
});

test("an earlier game's result does not cover what a link has to say", async () => {
  await open();
  press("Give up");
  fireEvent.click(await within(await screen.findByRole("dialog")).findByText("Give up"));
  await screen.findByText(en.ending["gave-up"], { selector: "h2" });
  cleanup();
  history.replaceState(null, "", "/?seed=x&v=99");
  await open();
  await screen.findByText("This link does not open a board");
  screen.getByText(en.results);
  expect(document.querySelectorAll("dialog")).toHaveLength(1);
});
