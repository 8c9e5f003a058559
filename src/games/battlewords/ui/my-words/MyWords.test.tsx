import { fireEvent, render, renderHook, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { cellsOf } from "../../rules/board.ts";
import { play } from "../../rules/moves.ts";
import { spell } from "../../rules/spelling.ts";
import { opening } from "../../rules/state.ts";
import { view } from "../../rules/view.ts";
import { loadList } from "../../words/load-list.ts";
import { wordLanguage } from "../known-words.ts";
import { loadSource } from "../new-board/source.ts";
import { NewBoard } from "../new-board/useNewBoard.ts";
import { MyWords } from "./MyWords.tsx";
import { savedWords, saveWord, uniteWord, useSaveMyWords } from "./saved-words.ts";

vi.mock("../../words/load-list.ts");

const WORDS = ["niño", "mesa", "árbol", "barco", "sirena", "camino"].map((written, index) => ({
  text: spell(written),
  written,
  meaning: `meaning ${index}`,
  row: index * 2,
  col: 0,
  direction: "across",
}));
const [NINO, MESA] = WORDS;

const reveal = ({ row, col }) => ({ type: "reveal", cell: { row, col } });
const guess = ({ text }) => ({ type: "guess", text });
const GIVE_UP = { type: "give-up" };

/** Shows the hook a game, as a page does on each load. */
function see(id, moves, list = "spanish") {
  const start = opening({ list, mode: "classic", spacer: 1 }, WORDS);
  const state = moves.reduce((before, move) => play(before, move, 0).value, start);
  renderHook(() => useSaveMyWords({ id, view: view(state) })).unmount();
}

const missed = () =>
  savedWords.get().flatMap(({ word, standing }) => (standing === "missed" ? word : []));

function open() {
  const start = vi.fn(async () => true);
  const onClose = vi.fn();
  render(
    <NewBoard value={start}>
      <MyWords onClose={onClose} />
    </NewBoard>,
  );
  return { start, onClose };
}

test("words unsolved at the end are kept, with their accents, meanings and language", () => {
  see("a", [reveal(NINO), guess(NINO)]);
  expect(missed()).toEqual([]);
  see("a", [reveal(NINO), guess(NINO), ...cellsOf(MESA).map(reveal), GIVE_UP]);
  expect(missed().sort()).toEqual(["barco", "camino", "sirena", "árbol"]);
  expect(savedWords.find("ARBOL")).toMatchObject({ meaning: "meaning 2", language: "es" });
});

test("a board given up untouched adds nothing", () => {
  see("a", [GIVE_UP]);
  expect(savedWords.get()).toEqual([]);
});

test("a later guess ticks a word off, uncovering it does not, and the old game cannot undo that", () => {
  const lost = [reveal(NINO), GIVE_UP];
  see("a", lost);
  see("b", [reveal(NINO), guess(NINO), ...cellsOf(MESA).map(reveal)], "own");
  see("a", lost);
  expect(savedWords.find("NIÑO")).toMatchObject({ standing: "learnt", tables: ["a", "b"] });
  expect(missed()).toContain("mesa");

  see("c", lost, "my-words");
  expect(savedWords.find("NIÑO")).toMatchObject({ standing: "missed", language: "es" });
});

test("a word that only filled up a practice board is filed with those that were practised", () => {
  saveWord({ word: "niño", language: "es", standing: "missed", tables: [] });
  see("a", [reveal(NINO), guess(NINO)], "my-words");
  see("a", [reveal(NINO), guess(NINO), GIVE_UP], "my-words");
  expect(savedWords.find("MESA").language).toBe("es");
});

test("a word that the player removes stays removed when the page reloads", () => {
  see("a", [reveal(NINO), GIVE_UP]);
  open();
  fireEvent.click(screen.getByLabelText("Remove mesa"));
  see("a", [reveal(NINO), GIVE_UP]);
  screen.getByText("5 to learn");
});

test("with enough words, practice needs no other list", async () => {
  see("a", [reveal(NINO), GIVE_UP]);
  const { start, onClose } = open();
  expect(screen.queryByText(/will come from/)).toBeNull();
  fireEvent.click(screen.getByText("Practice these words"));
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(start.mock.calls[0][0].entries).toHaveLength(6);
});

test("with too few, it says so and fills up in their language", async () => {
  saveWord({ word: "reef", language: "en", standing: "missed", tables: [] });
  saveWord({ word: "mesa", meaning: "mueble", language: "es", standing: "missed", tables: [] });
  const { start } = open();
  fireEvent.click(screen.getByText("Spanish"));
  screen.getByText(/5 will come from the Spanish list/);

  loadList.mockRejectedValueOnce(new Error("offline"));
  fireEvent.click(screen.getByText("Practice these words"));
  await screen.findByText(/would not download/);

  loadList.mockResolvedValue(WORDS.map(({ written }) => ({ word: written })));
  fireEvent.click(screen.getByText("Practice these words"));
  await waitFor(() => expect(start).toHaveBeenCalled());
  expect(loadList).toHaveBeenLastCalledWith("spanish");
  const [source] = start.mock.calls[0];
  const { variant, entries } = await loadSource(source);
  expect([source.kind, entries.length, entries[0].meaning]).toEqual(["my-words", 6, "mueble"]);
  expect([screen.getByText("mueble").lang, wordLanguage(variant)]).toEqual(["es", "es"]);
});

test("with none, it says how words get here", () => {
  open();
  screen.getByText(/^Nothing to practice/);
  expect(screen.queryByText("Practice these words")).toBeNull();
});

test("when two devices' records of a word are merged, the later change wins", () => {
  const ours = { word: "reef", standing: "missed", tables: ["a"], changedAt: 1 };
  const theirs = { word: "reef", standing: "learnt", tables: ["b"], changedAt: 2 };
  expect(uniteWord(ours, theirs)).toEqual({ ...theirs, tables: ["a", "b"] });
  expect(uniteWord(theirs, ours).standing).toBe("learnt");
});
