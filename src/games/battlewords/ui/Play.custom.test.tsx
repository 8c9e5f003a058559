import { act, fireEvent, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useCallback, useState } from "react";
import { describe, expect, test, vi } from "vitest";
import { soundOn } from "#web/sound/speaker.ts";
import { play } from "../rules/moves.ts";
import { lettersOf } from "../rules/spelling.ts";
import { opening } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { Play } from "./Play.tsx";
import { letterKeys } from "./page/display-settings.ts";

vi.mock("./audio/sounds.ts", async (original) => ({ ...(await original()), playSound() {} }));

function word(written, row, col, direction, clue?, more = {}) {
  const text = lettersOf(written);
  return { text, written, row, col, direction, meaning: clue, clue, axis: "row", ...more };
}

/** The rings are at O1, at H8 for two words, and at E15. There are 31 letters. */
const WORDS = [
  word("photosynthesise", 0, 0, "across", "make food from light"),
  word("ice cream", 7, 0, "across", "a cold dessert"),
  word("farm", 4, 7, "down", "where crops grow"),
  word("don't", 14, 1, "across", undefined, { axis: "col" }),
];

function Table({ start, delay, ...props }) {
  const [held] = useState({ state: start });
  const [sequence, setSequence] = useState(0);
  const make = useCallback(
    async (move) => {
      await delay;
      const played = play(held.state, move, 0);
      if (!played.ok) return played;
      held.state = played.value;
      setSequence((last) => last + 1);
      return played;
    },
    [held, delay],
  );
  const table = { id: "table", sequence, view: view(held.state) };
  return <Play table={table} play={make} onNewGame={() => {}} {...props} />;
}

async function open({
  clues = "meanings",
  aimed = true,
  words = WORDS,
  variant = {},
  state = {},
  ...props
} = {}) {
  const rules = {
    list: "own",
    language: "en",
    mode: "classic",
    spacer: 1,
    difficulty: "normal",
    ...variant,
  };
  const start = { ...opening(rules, words), custom: { clues, aimed }, ...state };
  await act(async () => render(<Table start={start} {...props} />));
}

const tile = (place) => document.querySelector(`[role=gridcell][aria-label^="${place},"]`);
const nameOf = (place) => tile(place).getAttribute("aria-label");
const told = () => document.querySelector("[role=status]").textContent;
const clue = () => document.querySelector("[aria-live]").textContent;
const box = () => screen.getByLabelText("Your guess");
const aim = () => document.getElementById(box().getAttribute("aria-describedby"))?.textContent;
const click = (element) => act(async () => fireEvent.click(element));
const pick = (place) => click(tile(place));
const press = (text) => click(screen.getByText(text));
const texts = (list) => [...list.children].map((item) => item.textContent.trim());

async function guess(text) {
  fireEvent.change(box(), { target: { value: text } });
  await act(async () => fireEvent.submit(box().form));
}

test("a grown board's cells, radar and arrow keys reach its edges", async () => {
  await open({ clues: "none", aimed: false });
  expect(document.querySelectorAll("[role=gridcell]")).toHaveLength(225);
  screen.getByLabelText("Radar: words end at O1, H8 (2 words), and E15");
  expect(told()).toContain("4 words lie hidden.");
  act(() => tile("A1").focus());
  await userEvent.keyboard("{End}{PageDown}{ArrowRight}{ArrowDown}{ArrowUp}{Enter}");
  expect(document.activeElement).toBe(tile("O14"));
  expect(told()).toContain("Only water at O14.");
});

test("with no clues a ring opens at once, and a guess may name any word", async () => {
  await open({ clues: "none", aimed: false });
  expect(screen.queryByText("Next ring")).toBeNull();
  await pick("O1");
  await guess("dont");
  expect(told()).toContain("DON'T is right! 8 points.");
});

describe("rings", () => {
  test("the first tap gives the clue and the second the letter", async () => {
    await open();
    expect(told()).toContain("Pick a ring to read its clue.");
    await pick("O1");
    expect([nameOf("O1"), clue()]).toEqual([
      "O1, hidden, a word ends here, chosen",
      "make food from light",
    ]);
    expect(aim()).toContain("Ring O1");
    const spoken = document.querySelector("[aria-live] p");
    await pick("O1");
    expect(nameOf("O1")).toBe("O1, letter E, a word ends here, chosen");
    // The same element, so a screen reader does not read the clue again.
    expect(document.querySelector("[aria-live] p")).toBe(spoken);
  });

  test("a guess answers the chosen ring, and says what to do next", async () => {
    await open();
    await guess("ice cream");
    expect([told(), box().value]).toEqual(["Choose a ring first, then answer it.", "ice cream"]);
    await pick("O1");
    await guess("ice cream");
    expect(told()).toBe("Not ICE CREAM. 9 tries left.  Tap the ring to earn a guess.");
    await pick("H8");
    await guess("ice cream");
    expect(told()).toBe(
      "ICE CREAM is right! 16 points. ice cream a cold dessert Now pick another ring.",
    );
    expect([clue(), aim()]).toEqual(["", undefined]);
  });

  test("taps go round two words that end in one cell, once it is open", async () => {
    await open();
    await pick("H8");
    expect(told()).toContain("Ring H8, word 1 of 2.");
    await pick("H8");
    expect([nameOf("H8"), clue()]).toEqual([
      "H8, letter M, 2 words end here, chosen",
      "a cold dessert",
    ]);
    await pick("H8");
    expect(clue()).toBe("where crops grow");
    await pick("H8");
    expect(clue()).toBe("a cold dessert");
  });

  test("Next ring, and Enter in the empty box, go round them all and reveal nothing", async () => {
    await open();
    await press("Next ring");
    expect(document.activeElement).toBe(box());
    const clues = [clue()];
    for (const _ of WORDS) {
      await userEvent.keyboard("{Enter}");
      clues.push(clue());
    }
    expect(clues).toEqual([
      "make food from light",
      "a cold dessert",
      "where crops grow",
      "This word ends at the ring. Look to the left of it, or above it.",
      "make food from light",
    ]);
    expect(document.querySelectorAll('[role=gridcell][aria-label*="hidden"]')).toHaveLength(225);
    await userEvent.keyboard("{Escape}");
    expect(document.activeElement).toBe(tile("O1"));
  });

  test("on Hard a line is chosen, and every hidden cell can then be searched", async () => {
    await open({ variant: { difficulty: "hard" } });
    await pick("L8");
    expect(told()).toContain("Row 8, word 1 of 2.");
    expect(nameOf("L8")).toBe("L8, hidden, 2 words end in this row, chosen");
    await pick("A1");
    expect([nameOf("A1"), clue()]).toEqual([
      "A1, letter P, a word ends in this row",
      "a cold dessert",
    ]);
    await pick("A1");
    expect(clue()).toBe("make food from light");
    await click(screen.getByLabelText("Column E"));
    expect(aim()).toContain("Column E");
  });

  test("a reveal touches no cell but its own", async () => {
    await open();
    await pick("O1");
    const touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) touched.add(target.closest("[role=gridcell]"));
    }).observe(screen.getByLabelText("Board"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
    await pick("B1");
    expect([...touched]).toEqual([tile("B1")]);
  });
});

test("an article shows from the start, and the ending has the wrong spellings", async () => {
  const words = [word("été", 0, 0, "across", "summer", { article: "l'" })];
  await open({ words, variant: { language: "fr" } });
  expect(texts(screen.getByLabelText("Score panel"))[0]).toMatch(/^l'.*3 letters, unsolved$/);
  await pick("C1");
  expect(aim()).toContain("l'");
  await guess("étée");
  await pick("C1");
  await guess("l'été");
  const ending = within(await screen.findByRole("dialog", { name: "You found the word!" }));
  expect(texts(ending.getByLabelText("Words"))).toEqual(["l'ETE +5 l'été summerYou typed: étée"]);
  ending.getByText("Fantastic");
});

test("the letter keys have a space, a hyphen and an apostrophe", async () => {
  letterKeys.set(true);
  await open();
  await click(box());
  for (const name of ["Space", "Hyphen", "Apostrophe"]) await click(screen.getByLabelText(name));
  await press("Ñ");
  expect(box().value).toBe(" -'Ñ");
});

describe("spoken words", () => {
  const voice = (voiceURI, lang, localService = true) => ({ voiceURI, lang, localService });

  /** As on iOS, it drops all speech until some has begun inside a tap. */
  function giveVoices(...voices) {
    const said = [];
    let isAllowed = false;
    const synthesis = Object.assign(new EventTarget(), {
      said,
      voices,
      getVoices: () => [...synthesis.voices],
      cancel: vi.fn(),
      speak(utterance) {
        isAllowed ||= synthesis.isInTap;
        if (isAllowed && utterance.text) said.push(utterance);
      },
    });
    vi.stubGlobal("speechSynthesis", synthesis);
    vi.stubGlobal(
      "SpeechSynthesisUtterance",
      class {
        constructor(text) {
          this.text = text;
        }
      },
    );
    return Object.assign(synthesis, {
      tap: (element) =>
        act(async () => {
          synthesis.isInTap = true;
          fireEvent.click(element);
          synthesis.isInTap = false;
        }),
    });
  }

  test("a word that arrives after the tap is said by a clear voice on the device, and never shown", async () => {
    const speech = giveVoices(
      voice("cloud", "en-US", false),
      voice("com.apple.speech.synthesis.voice.Bubbles", "en-US"),
      voice("french", "fr-FR"),
      voice("plain", "en_GB"),
    );
    const server = Promise.withResolvers();
    await open({ clues: "spoken", delay: server.promise });
    await speech.tap(tile("O1"));
    await act(async () => server.resolve());
    expect(speech.said).toMatchObject([
      { text: "photosynthesise", lang: "en-GB", voice: { voiceURI: "plain" } },
    ]);
    await pick("A2");
    expect(speech.said).toHaveLength(1);
    await press("Say it again");
    expect(speech.said).toHaveLength(2);
    expect(document.body.innerHTML).not.toMatch(/photosynth/i);
  });

  test("with only a network voice the meaning is the clue, until the device's voices load", async () => {
    const speech = giveVoices(voice("cloud", "en-US", false));
    await open({ clues: "spoken" });
    await speech.tap(tile("O1"));
    expect([speech.said, clue()]).toEqual([
      [],
      "This device cannot say the word. It means: make food from light",
    ]);
    speech.voices.push(voice("plain", "en-US"));
    act(() => void speech.dispatchEvent(new Event("voiceschanged")));
    await speech.tap(screen.getByText("Say it again"));
    expect(speech.said).toHaveLength(1);
  });

  test("a browser with no speech says how to go on", async () => {
    await open({ clues: "spoken" });
    await pick("E15");
    expect(clue()).toMatch(/^This device cannot say the word\. This word ends at the ring\./);
  });

  test("a voice that fails is reported, but not a word that was cut short for the next", async () => {
    const speech = giveVoices(voice("plain", "en-US"));
    await open({ clues: "spoken" });
    await speech.tap(tile("O1"));
    await speech.tap(tile("H8"));
    expect(speech.cancel).toHaveBeenCalledOnce();
    act(() => speech.said[0].onerror());
    screen.getByText("Say it again");
    act(() => speech.said[1].onerror());
    expect(clue()).toContain("This device cannot say the word.");
  });

  test("after a reload, or with the sound off, a word is said only when asked for", async () => {
    const speech = giveVoices(voice("plain", "en-US"));
    await open({ clues: "spoken", state: { chosen: "FARM", latest: { kind: "chose" } } });
    await speech.tap(screen.getByText("Say it again"));
    act(() => soundOn.set(false));
    await speech.tap(tile("O1"));
    await speech.tap(tile("E15"));
    await speech.tap(screen.getByText("Say the word"));
    expect(speech.said.map(({ text }) => text)).toEqual(["farm", "don't"]);
  });
});

test("a lesson's board has its own help and ending, and stores nothing", async () => {
  const onNewGame = vi.fn();
  await open({ inLesson: true, heading: <h1>Week 4</h1>, onNewGame });
  expect(screen.queryAllByRole("link")).toEqual([]);
  await click(screen.getByLabelText("Menu"));
  await click(await screen.findByText("Larger cells"));
  expect(screen.getByRole("checkbox", { name: /Larger cells/ }).checked).toBe(true);
  await press("How to play");
  const help = screen.getByRole("dialog").textContent;
  expect(help).toMatch(/Answer a ring.*36\+ Good40\+ Great44\+ Fantastic/);
  expect(help).not.toMatch(/six/i);
  await press("Guide me");

  await pick("H8");
  await guess("icecream");
  fireEvent.change(box(), { target: { value: "half a wor" } });
  await press("Skip");
  await press("Skip these words");
  await screen.findByRole("dialog", { name: "Words skipped" });
  screen.getByText("20 more points for “Good”");
  await press("Next board");
  expect(onNewGame).toHaveBeenCalledOnce();
  expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
});
