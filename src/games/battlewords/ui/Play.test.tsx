import { act, cleanup, fireEvent, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { describe, expect, test, vi } from "vitest";
import { PageLanguage } from "#web/text/language.ts";
import { play } from "../rules/moves.ts";
import { opening } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { guide } from "../text/en.json";
import { HelpDialog } from "./menu/HelpDialog.tsx";
import { Settings } from "./menu/Settings.tsx";
import { Play } from "./Play.tsx";
import { BAR_COLOURS, showsGuide } from "./page/display-settings.ts";
import { ThemedPage } from "./page/ThemedPage.tsx";

vi.mock("./audio/sounds.ts", async (original) => ({ ...(await original()), playSound() {} }));
vi.mock("./page/TopBar.tsx", () => ({ TopBar: ({ giveUp }) => giveUp }));

const across = (text, row, col, more) => ({ text, row, col, direction: "across", ...more });

/** KELP and SHRIMP both end at D6. */
const WORDS = [
  across("KELP", 5, 0, { meaning: "a large seaweed", clue: "a large seaweed", axis: "row" }),
  { text: "SHRIMP", row: 0, col: 3, direction: "down", meaning: "a small shellfish", axis: "row" },
  across("CAFE", 0, 7, { written: "café", axis: "col" }),
  across("CORAL", 7, 0, { axis: "row" }),
  across("WHALE", 9, 0, { axis: "row" }),
  across("ANCHOR", 11, 0, { axis: "row" }),
];

function Table({ variant }) {
  const [held] = useState({ state: opening(variant, WORDS) });
  const [sequence, setSequence] = useState(0);
  async function make(move) {
    const played = play(held.state, move, 0);
    if (!played.ok) return played;
    held.state = played.value;
    setSequence((last) => last + 1);
    return played;
  }
  const table = { id: "table", sequence, view: view(held.state) };
  return <Play table={table} play={make} onNewGame={() => {}} result={<p>Extras</p>} />;
}

async function open({ guided = false, language = "en", beside = null, ...variant } = {}) {
  if (!guided) showsGuide.set(false);
  await act(async () =>
    render(
      <PageLanguage value={language}>
        <Table variant={{ list: "classic", mode: "classic", spacer: 1, ...variant }} />
        {beside}
      </PageLanguage>,
    ),
  );
}

const tile = (place) => document.querySelector(`[aria-label^="${place},"]`);
const nameOf = (place) => tile(place).getAttribute("aria-label");
const radar = () => screen.getByLabelText(/^Radar/).getAttribute("aria-label");
const told = () => document.querySelector("[role=status]").textContent;
const box = () => screen.getByLabelText("Your guess");
const click = (element) => act(async () => fireEvent.click(element));
const pick = (place) => click(tile(place));
const press = (text) => click(screen.getByText(text));

async function guess(text) {
  fireEvent.change(box(), { target: { value: text } });
  await act(async () => fireEvent.submit(box().form));
}

describe("the radar, as text", () => {
  test("Normal counts the words that end in one cell, until they are solved", async () => {
    await open();
    expect(radar()).toBe("Radar: words end at K1, D6 (2 words), E8, E10, and F12");
    expect(nameOf("D6")).toBe("D6, hidden, 2 words end here");
    await pick("D6");
    await guess("kelp");
    expect(nameOf("D6")).toBe("D6, letter P, solved, a word ends here");
    await guess("shrimp");
    expect(radar()).toBe("Radar: words end at K1, E8, E10, and F12");
  });

  test("Easy gives lengths and directions", async () => {
    await open({ difficulty: "easy" });
    expect(radar()).toContain("K1 (4 letters across), D6 (4 letters across and 6 letters down)");
    expect(nameOf("K1")).toBe("K1, hidden, a word ends here (4 letters across)");
  });

  test("Hard gives only rows and columns", async () => {
    await open({ difficulty: "hard" });
    expect(radar()).toBe(
      "Radar: words end in row 6 (2 words), row 8, row 10, row 12, and column K",
    );
    expect(nameOf("K6")).toBe("K6, hidden, 2 words end in this row, a word ends in this column");
    expect(nameOf("A1")).toBe("A1, hidden");
  });
});

describe("meanings", () => {
  test("a solved word's shows at once, and again when its ship is picked", async () => {
    await open();
    await pick("D6");
    await guess("kelp");
    expect(told()).toContain("KELP is right! 7 points. kelp a large seaweed");
    await guess("shrimp");
    await pick("D6");
    expect(told()).toContain("KELP scored 7 points. kelp a large seaweed");
    await pick("D6");
    expect(told()).toContain("a small shellfish");
    await pick("L12");
    expect(told()).toMatch(/^Only water at L12\.\s+Guess a word/);
  });

  test("one cell can finish two crossing words", async () => {
    await open();
    for (const place of ["A6", "B6", "C6", "D1", "D2", "D3", "D4", "D5", "D6"]) await pick(place);
    expect(told()).toContain("KELP and SHRIMP! 10 points.");
  });

  test("the result has all six, with accents and their language", async () => {
    await open({ list: "french" });
    await press("Give up");
    await click(within(screen.getByRole("dialog")).getByText("Give up"));
    const list = await screen.findByLabelText("Words");
    const headlines = [...list.querySelectorAll("b[lang=fr]")].map((each) => each.textContent);
    expect(headlines.sort()).toEqual(WORDS.map(({ text }) => text).sort());
    expect(within(list).getByText("café").closest("[lang]").lang).toBe("fr");
    within(list).getByText("a small shellfish");
    screen.getByText("Extras");
    await press("See board");
    await pick("A6");
    expect(told()).toContain("KELP got away. kelp a large seaweed");
  });
});

test("practice keeps its hint in view, and counts wrong guesses with no limit", async () => {
  await open({ practice: true });
  await pick("A6");
  await press("Hint");
  expect(told()).toContain("4 letters a large seaweed");
  await guess("weed");
  expect(told()).toMatch(/^No WEED here\.\s+4 letters a large seaweed$/);
  expect(screen.getByText("Wrong guesses").textContent).toBe("Wrong guesses 1");
  await press("Hint");
  expect(told()).toContain("Hint: E at B6.");
  await click(screen.getByLabelText("Logbook"));
  expect((await screen.findByRole("dialog")).textContent).toMatch(/a large seaweed.*weed/);
});

test("the wrong-guess list can be put away, and its count stays", async () => {
  await open({ beside: <Settings /> });
  await pick("A6");
  await guess("weed");
  screen.getByText("WEED", { selector: "li" });
  await press("List wrong guesses");
  expect(screen.queryByText("WEED", { selector: "li" })).toBeNull();
  screen.getByText("1/10");
});

describe("the guide", () => {
  test("follows a first game to its first word, then leaves for good", async () => {
    await open({ guided: true });
    expect(told()).toContain(guide.radar);
    await pick("E8");
    expect(told()).toContain(guide.trace);
    await pick("D8");
    expect(told()).toContain(guide.guess);
    await guess("trial");
    expect(told()).toContain(guide.earn);
    await pick("C8");
    await guess("coral");
    expect(told()).toContain("CORAL: 5 letters + 2 hidden = 7 points");
    for (const place of ["L9", "L10", "L11", "L12"]) await pick(place);
    expect(screen.queryByLabelText(guide.skip)).toBeNull();
    cleanup();
    await open({ guided: true });
    expect(told()).not.toContain(guide.radar);
  });

  test("can be closed, and How to play brings it back", async () => {
    await open({ guided: true, difficulty: "hard" });
    await click(screen.getByLabelText(guide.skip));
    expect(told()).not.toContain(guide.lines);
    expect(document.activeElement).toBe(tile("A1"));
    render(<HelpDialog onClose={() => {}} />);
    await press("Guide me");
    expect(told()).toContain(guide.lines);
  });
});

test("Escape leads from the guess box back to the cell that was left", async () => {
  await open();
  act(() => tile("C3").focus());
  await userEvent.keyboard("k");
  fireEvent.keyDown(box(), { key: "Escape", isComposing: true });
  expect(document.activeElement).toBe(box());
  await userEvent.keyboard("{Escape}");
  expect(document.activeElement).toBe(tile("C3"));
});

test("a reveal touches no cell but its own", async () => {
  await open();
  const touched = new Set();
  const watcher = new MutationObserver((changes) => {
    for (const { target } of changes) touched.add(target.closest("[role=gridcell]"));
  });
  watcher.observe(screen.getByLabelText("Board"), {
    subtree: true,
    attributes: true,
    childList: true,
  });
  await pick("B6");
  expect([...touched]).toEqual([tile("B6")]);
});

test.each([
  ["es", "Radar: las palabras acaban en la fila 6 (2 palabras), la fila 8"],
  ["fr", "les mots finissent sur la ligne 6 (2 mots), sur la ligne 8"],
])("the screen speaks %s", async (language, sentence) => {
  await open({ language, difficulty: "hard" });
  await screen.findByLabelText(/^Radar/);
  expect(radar()).toContain(sentence);
});

test("the browser's bars follow the theme", async () => {
  render(
    <ThemedPage title="Themes">
      <Settings />
    </ThemedPage>,
  );
  await click(screen.getByLabelText("Sunny lagoon"));
  expect(document.querySelector("meta[name=theme-color]").content).toBe(BAR_COLOURS.day);
});
