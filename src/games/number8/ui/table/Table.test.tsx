import { act, cleanup, fireEvent, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { hashText } from "#engine/random.ts";
import { number8 } from "../../rules/game.ts";
import { startGame } from "../../rules/state.ts";
import { makeView } from "../../rules/view.ts";
import { afterMoves, afterStalling, passTurn, position } from "../../testing/position.ts";
import { roomAt } from "../../testing/room.ts";
import { botSpeed } from "../settings.ts";
import { Table } from "./Table.tsx";

/** A table on the real rules, at which nobody else ever moves. */
function Seated({ start, seat = 0, ...more }) {
  const [state, setState] = useState(start);
  async function play(move) {
    const played = number8.play(state, seat, move, 0);
    if (played.ok) setState(played.value);
    return played;
  }
  const room = { places: roomAt(start).places, held: [seat] };
  return <Table room={room} view={makeView(state, seat)} controls={{ play }} {...more} />;
}

const sit = (wanted, more) => render(<Seated start={position(wanted)} {...more} />);
const button = (name) => screen.getByRole("button", { name });
const prompt = () => screen.getByRole("status").textContent;
const handList = () => screen.getByRole("list", { name: "Your hand" });
const nameOf = (element) => element.getAttribute("aria-label");
const hand = () => within(handList()).getAllByRole("button").map(nameOf);

async function press(...names) {
  for (const name of names) await userEvent.click(button(name));
}

beforeEach(() => botSpeed.set("instant"));

describe("dragging", () => {
  /** There is no layout here, so only the two ends of the drag are given a place. */
  async function carry(from, to, by = 500) {
    // The hand and the discard pile take drops in the margin round them too.
    const zone = to?.matches('ul, [data-anchor="discard"]') ? to.parentElement : to;
    vi.spyOn(Element.prototype, "getBoundingClientRect").mockImplementation(function () {
      const isTarget = this === zone;
      const isDragged = this === from || this.closest('[style*="fixed"]');
      return new DOMRect(isTarget ? 500 : isDragged ? 0 : -500, 0, 50, 70);
    });
    const at = (x) => ({ clientX: x + 10, clientY: 10, isPrimary: true, button: 0 });
    fireEvent.pointerDown(from, at(0));
    for (const x of [9, 10, by]) await act(async () => fireEvent.pointerMove(document, at(x)));
    return async () => {
      await act(async () => fireEvent.pointerUp(document, at(by)));
    };
  }
  const drag = async (...ends) => (await carry(...ends))();

  test("a pile to the hand draws, and anywhere else does not", async () => {
    sit({ hands: ["R1", "B1"], discards: "G9" });
    await drag(button(/^Draw pile/), undefined);
    expect(hand()).toEqual(["red 1"]);
    await drag(button(/^Discard pile/), handList());
    expect(hand()).toEqual(["red 1", "green 9, just drawn"]);
  });

  test("a Wild to the discard pile is asked about, as a tap would be", async () => {
    sit({ hands: ["W R9", "B1"], drawn: true });
    await drag(button("Wild"), button(/^Discard pile/));
    await press("Discard anyway");
    expect(hand()).toEqual(["red 9"]);
  });

  test("lights the groups that take the card, and the others say why not", async () => {
    sit({ hands: ["R5 R9", "B1"], laid: [["set G5 B5 Y5", "set G6 B6 Y6"]], drawn: true });
    await drag(button(/^red 5/), button(/set of 6s/));
    expect(prompt()).toBe("That set takes only 6s and Wilds.");
    const letGo = await carry(button(/^red 5/), button(/set of 5s/));
    expect(nameOf(button(/hit here$/))).toMatch(/set of 5s/);
    await letGo();
    expect(hand()).toEqual(["red 9"]);
  });

  test("into the slots begins a lay-down, and then moves cards between its rows", async () => {
    sit({ hands: ["R1 G1 B1 R2 G2 B2 W R9", "B3"], drawn: true });
    await drag(button("Wild"), screen.getAllByRole("button", { name: /^set of 3/ })[0]);
    expect(hand()).toContain("Wild, in group A");
    await drag(button(/^Wild/), button(/^Group B/));
    expect(hand()).toContain("Wild, in group B");
    await drag(button("red 9"), button(/^Discard pile/));
    expect(prompt()).toBe("Lay these down first, or cancel.");
  });

  test("a short way is a tap", async () => {
    sit({ hands: ["R1 R9", "B1"], drawn: true });
    await drag(button("red 9"), undefined, 14);
    expect(button("Discard red 9")).toBeDefined();
  });

  test("along the hand rearranges it, in another's turn too", async () => {
    sit({ hands: ["R1 R5 R9", "B1"], turn: 1 });
    await drag(button("red 9"), handList());
    expect(hand()).toEqual(["red 9", "red 1", "red 5"]);
  });
});

describe("the keyboard", () => {
  test("moves a card along the hand, and that order is its owner's until they sort", async () => {
    const table = { hands: ["R1 G5 R9", "B1 B2 G1"], turn: 1 };
    sit(table);
    act(() => button("red 1").focus());
    await userEvent.keyboard("{ArrowRight}{Shift>}{End}{/Shift}");
    expect(nameOf(document.activeElement)).toBe("green 5");
    expect(screen.getByText("green 5 is card 3 of 3")).toBeDefined();

    cleanup();
    sit(table, { seat: 1 });
    await press("Sort by colour");
    expect(hand()).toEqual(["green 1", "blue 1", "blue 2"]);

    cleanup();
    sit(table);
    expect(hand()).toEqual(["red 1", "red 9", "green 5"]);
    await press("Sort by number");
    expect(hand()).toEqual(["red 1", "green 5", "red 9"]);
  });

  test("is left on a neighbouring card when the button that it pressed goes", async () => {
    sit({ hands: ["R1 R5 R9", "B1"], laid: [["set G5 B5 Y5"]], drawn: true });
    await press(/^red 5/, /hit here$/, "Undo");
    expect(nameOf(document.activeElement)).toBe("red 5, can hit");
  });
});

test("a sort that was stored for everybody still applies", () => {
  localStorage.setItem("rumpus:number8:sort", JSON.stringify({ format: 1, value: "colour" }));
  sit({ hands: ["G1 R9", "B1"] });
  expect(hand()).toEqual(["red 9", "green 1"]);
});

describe("cards in flight", () => {
  let flights;
  const flying = () =>
    [...document.querySelectorAll("img[data-kind]")].map(
      ({ src }) => src.match(/([\w-]+)\.svg/)[1],
    );

  beforeEach(() => {
    botSpeed.set("normal");
    flights = [];
    vi.spyOn(Element.prototype, "getBoundingClientRect").mockReturnValue(new DOMRect(0, 0, 50, 70));
    vi.spyOn(Element.prototype, "animate").mockImplementation(() => flights[flights.push({}) - 1]);
  });

  test("are dealt once, leave nothing behind, and are not dealt again by a reload", () => {
    const start = startGame({ keepScore: false, undo: true }, 2, hashText("deal"));
    render(<Seated start={start} />);
    expect(flying().filter((art) => art === "card-back-number8")).toHaveLength(13);
    for (const flight of flights) flight.onfinish?.();
    expect(flying()).toEqual([]);
    cleanup();
    render(<Seated start={start} />);
    expect(flying()).toEqual([]);
  });

  test("bring the plum with a Wild and the train with a Skip", async () => {
    sit({ hands: ["W S R9", "B1"], laid: [["set G5 B5 Y5"]], drawn: true });
    await press(/^Wild/, /hit here$/, "Skip", "Discard Skip");
    expect(flying()).toEqual([
      "card-wild-plum",
      "animation-wild-plum",
      "card-skip-train",
      "animation-skip-train",
    ]);
  });

  test.for([
    ["at instant speed", () => botSpeed.set("instant")],
    ["under reduced motion", () => vi.stubGlobal("matchMedia", () => ({ matches: true }))],
  ])("are not shown %s", async ([, arrange]) => {
    arrange();
    sit({ hands: ["R1", "B1"] });
    await press("Draw a card");
    expect([hand().length, flights]).toEqual([2, []]);
  });
});

test("the log tells each player's turns, and names no card that was drawn blind", async () => {
  const start = afterMoves(
    passTurn(position({ hands: ["R1", "S B1"], deck: "G5 Y7" })),
    { type: "draw", from: "discard" },
    { type: "discard", card: "skip-1" },
  );
  render(<Seated start={start} />);
  await press("Log");
  const turns = (name) =>
    within(screen.getByRole("region", { name }))
      .getAllByRole("listitem")
      .map((turn) => turn.firstChild.textContent);
  expect(turns("Ann")).toEqual(["Ann drew and threw green 5.", "Ann loses a turn."]);
  expect(turns("Ben")).toEqual(["Ben took green 5 and threw a Skip at Ann."]);
});

test("the leader wears a crown, and only Steamed Hams has hamburgers", () => {
  sit({ hands: ["R1", "B1"], laid: [["set G5 B5 Y5"], ["set G6 B6 Y6"]], completed: [0, 1] });
  const burgers = (name) => button(name).querySelectorAll('img[src*="hamburger"]').length;
  expect([burgers(/^Ann’s/), burgers(/^Ben’s/)]).toEqual([3, 0]);
  expect(screen.getByRole("img", { name: "In the lead" }).closest("li").textContent).toMatch(
    /^Ben/,
  );
});

test("a lesson's words and spotlight are shown, and so is a refusal", async () => {
  sit({ hands: ["R1", "B1"] }, { prompt: "Take one.", spotlight: { cards: ["red-1-1"] } });
  await press("red 1, suggested");
  expect(screen.getByText("Take one.").textContent).toMatch(/Draw a card first\./);
});

test("the log of a very long round says that it shows only the latest turns", async () => {
  const dealt = startGame({ keepScore: false, undo: false }, 2, hashText("stall"));
  render(<Seated start={afterStalling(dealt, 800)} />);
  await press("Log");
  expect(screen.getByText(/^Only the latest turns/)).toBeDefined();
});
