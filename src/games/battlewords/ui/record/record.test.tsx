import { act, cleanup, fireEvent, render, renderHook, screen } from "@testing-library/react";
import copy from "copy-to-clipboard";
import { afterEach, expect, test, vi } from "vitest";
import { hashText } from "#engine/random.ts";
import { forgetName, recallName, rememberName } from "#web/saved/player-name.ts";
import { game } from "../../rules/game.ts";
import { dailyRecords } from "../daily/records.ts";
import { RecordDialog } from "./RecordDialog.tsx";
import { ResultExtras } from "./ResultExtras.tsx";
import { results } from "./results.ts";
import { useSaveResult } from "./useSaveResult.ts";

vi.mock("copy-to-clipboard");
afterEach(forgetName);

const WORDS = ["KELP", "REEF", "CORAL", "WHALE", "ANCHOR", "SHRIMP"];
const NOON = Date.UTC(2026, 5, 1, 12);

/** A game in which one letter is revealed, that many words are named, and any others given up. */
function played(
  { named = 6, reveal = true, giveUp = true, ...variant } = {} as Record<string, unknown>,
) {
  const options = game.options.parse({
    variant: { list: "classic", mode: "classic", spacer: 1, ...variant },
    words: WORDS,
  });
  let state = game.setup(options, 1, hashText("sea"));
  const { row, col } = state.words.find(({ text }) => text === "KELP");
  const moves = [
    ...(reveal ? [{ type: "reveal", cell: { row, col } }] : []),
    ...WORDS.slice(0, Number(named)).map((text) => ({ type: "guess", text })),
    ...(giveUp && named !== 6 ? [{ type: "give-up" }] : []),
  ];
  for (const [i, move] of moves.entries()) {
    const result = game.play(state, 0, game.move.parse(move), i * 10_000);
    if (result.ok) state = result.value;
  }
  return {
    id: "table",
    seedHash: "",
    sequence: moves.length,
    waitingFor: [],
    view: game.view(state, 0),
  };
}

function keep(...games) {
  for (const each of games) {
    const table = `t${localStorage.length}`;
    const at = NOON + localStorage.length;
    const usual = { version: 1, table, at, score: 40, took: 60_000, ending: "all-solved" };
    results.set(table, {
      ...usual,
      list: "classic",
      mode: "classic",
      spacer: 1,
      difficulty: "normal",
      ...each,
    });
  }
}

function finish(table) {
  renderHook(() => useSaveResult(table));
  render(<ResultExtras table={table} />);
}

const open = () => render(<RecordDialog onClose={() => {}} />);
const rows = () => [...document.querySelectorAll("li")].map((row) => row.textContent);
const names = () => [...document.querySelectorAll("bdi")].map((name) => name.textContent);
const figures = () => [...document.querySelectorAll("dd")].map((figure) => figure.textContent);
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const show = (page) => fireEvent.click(screen.getByText(page));

test("only a finished game is kept, under the remembered name, and is not overwritten later", () => {
  rememberName("Ann");
  renderHook(() => useSaveResult(undefined));
  renderHook(() => useSaveResult(played({ named: 2, giveUp: false })));
  expect(results.get()).toEqual([]);

  renderHook(() => useSaveResult(played()));
  const [first] = results.get();
  expect(first).toMatchObject({ name: "Ann", score: 59, took: 60_000, ending: "all-solved" });
  rememberName("Ben");
  renderHook(() => useSaveResult(played()));
  expect(results.get()).toEqual([first]);
});

test("a name typed at the end is that result's at once, and the next game's once it is left", () => {
  keep({ name: "Ben" });
  finish(played());
  screen.getByText("A new high score!");
  set("Your name", " Ann ");
  expect(screen.getByLabelText<HTMLInputElement>("Your name").value).toBe(" Ann ");
  expect([results.find("table").name, recallName()]).toEqual(["Ann", ""]);
  fireEvent.keyDown(screen.getByLabelText("Your name"), { key: "Enter" });
  set("Your name", " ");
  fireEvent.blur(screen.getByLabelText("Your name"));
  expect([results.find("table").name, recallName(), results.find("t0").name]).toEqual([
    undefined,
    "",
    "Ben",
  ]);
});

test("a game is ranked among those of its list and mode, and practice is not ranked", () => {
  keep({}, { mode: "too-easy" }, { list: "french" }, { practice: true }, { score: 3 });
  finish(played({ named: 2 }));
  screen.getByText("No. 2 of 3");
  cleanup();
  finish({ ...played({ practice: true }), id: "practice" });
  expect(screen.getByText("Practice is not ranked")).toBeTruthy();
});

test("a board given up untouched is in the history, and in no ranking or figure", () => {
  keep({ name: "Ann", score: 0, took: 900, ending: "gave-up" });
  rememberName("Ann");
  finish(played({ named: 0, reveal: false }));
  screen.getByText("An untouched board is not ranked");
  cleanup();
  open();
  expect(rows()).toHaveLength(1);
  show("Players");
  expect([figures()[0], rows().length]).toEqual(["1", 2]);
});

test("the result to share tells no letter, no position and no title", async () => {
  finish(played({ named: 3, list: "own", title: "Kelp week", difficulty: "hard" }));
  vi.mocked(copy).mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  show("Copy result");
  await screen.findByText(/would not copy it/);
  show("Copy result");
  await screen.findByText("Copied!");
  expect(vi.mocked(copy).mock.lastCall[0].split("\n")).toEqual([
    "BattleWords · Own list · Hard",
    "25 points · Keep practicing · 0:40",
    "🟩🟩🟩🟨 7",
    "🟩🟩🟩🟩 8",
    "🟩🟩🟩🟩🟩 10",
    "⬛⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛⬛ 0",
    "🟩 guessed unseen  🟨 revealed",
  ]);
});

test("a board that has a seed is shared with its link", async () => {
  finish(played({ seed: { text: "tide", version: 1, chosen: true } }));
  vi.mocked(copy).mockResolvedValueOnce(true);
  show("Copy result");
  expect((await screen.findByText(/59 points/)).textContent).toMatch(/\nhttp\S+\?seed=tide\S*$/);
  expect(results.find("table").seeded).toBe(true);
});

test("the top list is by score, then time, marks what is unusual, and can be filtered", () => {
  keep(
    { name: "Slow", took: 61_000, list: "own", title: "<b>Week 3</b>", ending: "gave-up" },
    { name: "Quick", mode: "too-easy", difficulty: "hard", crossword: true, seeded: true },
    { score: 41, took: 900_000, list: "klingon" },
    { name: "Practising", score: 59, practice: true, list: "my-words" },
  );
  open();
  expect(rows()).toEqual([
    "1Anonymous Jun 1, 2026klingon4141 points 15:00",
    "2Quick Jun 1, 2026Classic Too Easy: one guess per letter found Hard Crossword Seed4040 points 1:00",
    "3Slow Jun 1, 2026Own list: <b>Week 3</b> Gave up4040 points 1:01",
  ]);
  set("Mode", "classic");
  expect(names()).toEqual(["Anonymous", "Slow"]);
  set("Word list", "own");
  expect(names()).toEqual(["Slow"]);
  set("Word list", "french");
  screen.getByText("Nothing on the scope");
  set("Word list", "my-words");
  screen.getByText("Nothing ranked so far");
});

test("the top list stops at 100, while a history goes back to the first game", () => {
  keep(...Array.from({ length: 101 }, (_, i) => ({ score: i % 50 })));
  open();
  expect(rows()).toHaveLength(100);
  show("Players");
  screen.getByText("Last 30 scores");
  show("Show older games");
  show("Show older games");
  expect(rows()).toHaveLength(101);
  expect(document.activeElement.tagName).toBe("SECTION");
});

test("a player's figures leave out practice, and the fastest is a completed game", () => {
  keep(
    { name: "Ben", score: 8, ending: "gave-up" },
    { name: "ann", score: 44, took: 95_000 },
    { name: "Ann", score: 9, took: 5000, ending: "gave-up" },
    { name: "Ann", score: 59, took: 1000, practice: true },
    { name: "Ann", score: 35, took: 200_000 },
    {},
  );
  open();
  show("Players");
  expect(screen.getByLabelText("Player").textContent).toBe("AnonymousAnnBen");
  set("Player", "ann");
  expect(figures()).toEqual(["3", "29.3", "44", "1:35"]);
  expect(rows()).toHaveLength(4);
  const chart = screen.getByLabelText(/from 44 to 35 most recently. Lowest 9, highest 44/);
  expect(chart.textContent).toContain("42 Fantastic38 Great34 Good");
  set("Player", "ben");
  expect(figures()).toEqual(["1", "8", "8", "–"]);
});

test("an empty record says so, and fills as another tab plays", () => {
  open();
  screen.getByText("Calm waters so far");
  act(() => keep({ name: "Ann" }));
  expect(names()).toEqual(["Ann"]);
});

test("a seed that has been played here before counts as practice", () => {
  const seed = { text: "hello", version: 1, chosen: true };
  for (const [id, list] of [
    ["first", "classic"],
    ["again", "classic"],
    ["bigger", "wordlist"],
    ["french", "french"],
  ]) {
    renderHook(() => useSaveResult({ ...played({ seed, list }), id }));
  }
  const practice = ["first", "again", "bigger", "french"].map((id) => results.find(id).practice);
  expect(practice).toEqual([undefined, true, true, undefined]);
});

test("dailies and challenges are in the record, and those that the server did not rank are in no ranking", () => {
  const daily = (date, more) =>
    dailyRecords.set(date, { version: 1, date, startedAt: NOON, offset: 0, ...more });
  const result = { score: 50, millis: 61_000, solved: 6, ending: "all-solved" };
  daily("2026-06-01", { result });
  daily("2026-05-31", { result: { ...result, score: 59 }, unranked: true });
  daily("2026-05-30", {});
  keep({ challenge: "BCDF2345" }, { challenge: "BCDF2345", score: 58, unranked: true });
  open();
  expect(rows()).toEqual([
    "1Anonymous Jun 1, 2026Daily puzzle5050 points 1:01",
    "2Anonymous Jun 1, 2026Challenge: BCDF23454040 points 1:00",
  ]);
  show("Players");
  expect(figures()).toEqual(["2", "45", "50", "1:00"]);
  expect(screen.getAllByText("Unranked")).toHaveLength(2);

  cleanup();
  finish(played({ named: 2 }));
  screen.getByText("No. 3 of 3");
});

test("a result that was stored with an invisible name is still in the record", () => {
  const rules = { list: "classic", mode: "classic", spacer: 1, difficulty: "normal" };
  const game = { version: 1, table: "t", at: NOON, score: 40, took: 1, ending: "all-solved" };
  const value = { ...rules, ...game, name: "\u2800" };
  localStorage.setItem("rumpus:battlewords:result:t", JSON.stringify({ format: 1, value }));
  expect(results.get()).toEqual([{ ...rules, ...game }]);
});

test("custom boards are ranked among themselves by points for 30 letters, and leave the figures alone", () => {
  const own = { list: "own", name: "Ann" };
  keep(
    { name: "Ann", score: 41 },
    { ...own, score: 100, letters: 60 },
    { ...own, score: 20, letters: 10 },
  );
  open();
  const listed = (label) =>
    [...screen.getByRole("list", { name: label }).children].map((row) => row.textContent);
  expect(listed("Top 100")).toEqual([expect.stringContaining("41 points")]);
  expect(listed("Your own words")).toEqual([
    expect.stringMatching(/20 points for 10 letters.*60 points/),
    expect.stringMatching(/100 points for 60 letters.*50 points/),
  ]);
  show("Players");
  expect(figures()).toEqual(["1", "41", "41", "1:00", "2", "55", "60", "1:00"]);
  expect(listed("History")).toHaveLength(3);
});

test("a custom board's result notes its letters, and is no rival to a standard board's", () => {
  keep({ list: "own", score: 59 });
  const table = played({ list: "own" });
  const slots = table.view.slots.slice(0, 2);
  finish({ ...table, view: { ...table.view, slots, score: 15, custom: { clues: "none" } } });
  expect(results.find("table")).toMatchObject({ score: 15, letters: 8 });
  screen.getByText("No. 1 of 1");
  expect(screen.queryByText("Generate Share Link")).toBeNull();
  show("Copy result");
  expect(copy.mock.lastCall[0]).toContain("15 points · Fantastic");
});
