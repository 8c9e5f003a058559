import { act, fireEvent, render, screen } from "@testing-library/react";
import { useState } from "react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { play } from "../rules/moves.ts";
import { opening } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { loadDictionary } from "../words/load-dictionary.ts";
import { Play } from "./Play.tsx";
import { letterKeys, showsGuide } from "./page/display-settings.ts";

vi.mock("./audio/sounds.ts", async (original) => ({ ...(await original()), playSound() {} }));

const WORDS = ["KELP", "REEF", "CORAL", "WHALE", "ANCHOR", "SHRIMP"].map((text, index) => ({
  text,
  row: 2 * index,
  col: 0,
  direction: "across",
  axis: "row",
}));
const DICTIONARY = new Set([...WORDS.map(({ text }) => text), "CATS"]);

/** The moves that have reached the rules, and what the next one waits for on its way there. */
let [received, signal] = [];

function Table({ start, connection }) {
  const [held] = useState({ state: start });
  const [sequence, setSequence] = useState(0);
  async function send(move) {
    await signal();
    received.push(move);
    const played = play(held.state, move, 0);
    if (!played.ok) return played;
    held.state = played.value;
    setSequence((last) => last + 1);
    return played;
  }
  const table = { id: "table", sequence, view: view(held.state) };
  return <Play table={table} play={send} connection={connection} onNewGame={() => {}} />;
}

beforeEach(() => {
  vi.useFakeTimers();
  [received, signal] = [[], () => {}];
  vi.mocked(loadDictionary).mockReset().mockResolvedValue(DICTIONARY);
  showsGuide.set(false);
  letterKeys.set(true);
});

function open({ connection, custom, ...variant } = {}) {
  const state = opening(
    { list: "classic", mode: "classic", spacer: 1, difficulty: "normal", ...variant },
    WORDS,
  );
  return act(async () => render(<Table start={{ ...state, custom }} connection={connection} />));
}

const tile = (place) => document.querySelector(`[aria-label^="${place},"]`);
const told = () => document.querySelector("[role=status]").textContent;
const box = () => screen.getByLabelText("Your guess");
const areKeysUp = () => screen.queryByLabelText("Letter keys") !== null;
const click = (element) => act(async () => fireEvent.click(element));
const pick = (place) => click(tile(place));
const submit = () => act(async () => fireEvent.submit(box().form));
const wait = (millis) => act(() => vi.advanceTimersByTimeAsync(millis));

async function guess(text) {
  act(() => box().focus());
  await click(box());
  fireEvent.change(box(), { target: { value: text } });
  await submit();
}

describe("the keys", () => {
  test("stay up after a right guess, beside the score, and go down after a wrong one", async () => {
    await open();
    await pick("A1");
    await guess("kelp");
    expect(areKeysUp()).toBe(true);
    expect(
      screen.getByLabelText("Word lengths left: 4, 5, 5, 6, 6").parentNode.textContent,
    ).toMatch(/^Score 7/);
    await guess("cats");
    expect(areKeysUp()).toBe(false);
  });

  test("go down in Too Easy, where a right guess earns no other", async () => {
    await open({ mode: "too-easy" });
    await pick("A1");
    await guess("kelp");
    expect(told()).toContain("KELP is right!");
    expect(areKeysUp()).toBe(false);
  });

  test("stay up after a right answer to a ring", async () => {
    await open({ custom: { aimed: true, clues: "none" } });
    await pick("D1");
    await pick("D1");
    await guess("kelp");
    expect(told()).toContain("KELP is right!");
    expect(areKeysUp()).toBe(true);
  });
});

describe("a guess that is no word", () => {
  test("is asked about, and a double tap does not answer the question", async () => {
    await open();
    await pick("A1");
    await guess("kepl");
    await submit();
    expect(told()).toMatch(/^That is not in our dictionary/);
    expect(told()).not.toMatch(/kepl/i);
    expect([box().value, received.length]).toEqual(["kepl", 1]);
    await wait(500);
    await click(screen.getByText("Guess anyway").closest("button"));
    expect(told()).toContain("No KEPL here. 9 tries left.");
  });

  test("can be fixed, and another slip is asked about afresh", async () => {
    await open();
    await pick("A1");
    await guess("kepl");
    await wait(500);
    await guess("klep");
    screen.getByText("Guess anyway");
    await guess("kelp");
    expect(told()).toContain("KELP is right!");
    screen.getByText("0/10");
  });

  test("is not asked about when the rules refuse it for free", async () => {
    await open();
    await guess("kepl");
    expect(told()).toMatch(/^Find a letter/);
    await pick("A1");
    await guess("kpl");
    expect(told()).toMatch(/^Type a word of 4, 5 or 6/);
    await guess("kepl");
    await wait(500);
    await submit();
    await pick("B1");
    await guess("kepl");
    expect(told()).toMatch(/^You have already tried KEPL/);
  });

  test("goes through while the dictionary is missing, which is then asked for again", async () => {
    vi.mocked(loadDictionary).mockRejectedValue(new Error("Offline"));
    await open({ list: "french" });
    await pick("A1");
    await guess("kepl");
    expect(told()).toContain("No KEPL here.");
    vi.mocked(loadDictionary).mockResolvedValue(DICTIONARY);
    await pick("B1");
    await guess("klep");
    screen.getByText("Guess anyway");
    expect(loadDictionary).toHaveBeenLastCalledWith("fr");
  });

  test("goes through on a custom board, which loads no dictionary", async () => {
    await open({ custom: { aimed: false, clues: "none" } });
    await pick("A1");
    await guess("kepl");
    expect(told()).toContain("No KEPL here.");
    expect(loadDictionary).not.toHaveBeenCalled();
  });
});

describe("in a tunnel", () => {
  /** Gives the way out. */
  function enterTunnel() {
    const { promise, resolve } = Promise.withResolvers();
    signal = () => promise;
    return () => act(async () => resolve());
  }

  test("taps are pressed in at once, then numbered, and are played once each", async () => {
    await open({ connection: "online" });
    const leave = enterTunnel();
    for (const place of ["A1", "L12", "A1"]) await pick(place);
    expect(tile("L12").dataset.pressed).toBe("true");
    await guess("kelp");
    await submit();
    await wait(500);
    expect(told()).toMatch(/^Waiting to send 3 moves… 1 A1 2 L12 3 KELP .*a reload may lose them/);
    expect(tile("L12").getAttribute("aria-label")).toBe("L12, hidden, waiting as move 2");
    await leave();
    expect(received.map(({ type }) => type)).toEqual(["reveal", "reveal", "guess"]);
    expect(told()).toContain("KELP is right!");
    expect(document.querySelector("[data-pressed]")).toBeNull();
  });

  test("a connection that is known to be lost is not waited for", async () => {
    await open({ connection: "offline" });
    enterTunnel();
    await pick("A1");
    expect(told()).toMatch(/^Waiting to send 1 move…/);
    expect(screen.queryByLabelText("Take back the last move")).toBeNull();
  });

  test("a tap that an earlier guess has made needless does not hide its result", async () => {
    await open({ connection: "offline" });
    const leave = enterTunnel();
    await pick("A1");
    await guess("kelp");
    await pick("B1");
    await leave();
    expect(told()).toContain("KELP is right! 7 points.");
  });

  test("a guess that was not earned after all returns to the box, at no cost", async () => {
    await open({ connection: "offline" });
    const leave = enterTunnel();
    await pick("L12");
    await guess("kelp");
    await leave();
    expect(told()).toMatch(/^Find a letter/);
    expect(box().value).toBe("kelp");
  });

  test("a slip is still asked about, and moves that were never sent can be taken back", async () => {
    await open({ connection: "offline" });
    await pick("A1");
    const leave = enterTunnel();
    await pick("B1");
    await pick("C1");
    await guess("kepl");
    await wait(500);
    await click(screen.getByText("Guess anyway").closest("button"));
    for (const _ of ["KEPL", "C1"]) await click(screen.getByLabelText("Take back the last move"));
    await leave();
    expect(received.map(({ cell }) => cell.col)).toEqual([0, 1]);
    expect(box().value).toBe("kepl");
  });

  test("a tap that would have chosen a ring never gives away a letter instead", async () => {
    await open({ connection: "offline", custom: { aimed: true, clues: "none" } });
    await pick("D1");
    const leave = enterTunnel();
    for (const place of ["D3", "D3", "D1"]) await pick(place);
    await leave();
    expect(received).toEqual([0, 1, 0].map((ring) => ({ type: "choose", ring })));
  });

  test("quick taps on a slow connection are never said to be waiting", async () => {
    await open({ connection: "online" });
    signal = () => new Promise((resolve) => setTimeout(resolve, 300));
    for (const place of ["L1", "L2", "L3", "L4"]) await pick(place);
    for (let step = 0; step < 12; step++) {
      await wait(100);
      expect(told()).not.toContain("Waiting");
    }
    expect(told()).toContain("Only water at L4.");
  });
});
