import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, test } from "vitest";
import {
  button,
  dialog,
  hand,
  handList,
  press,
  prompt,
  resume,
} from "#tests/support/number8/screens.tsx";
import { position } from "../../testing/position.ts";
import { crowdedTable } from "../../testing/room.ts";
import { botSpeed } from "../settings.ts";

beforeEach(() => botSpeed.set("instant"));

describe("a turn", () => {
  test("is a draw and a discard, and then a line says what the bot did", async () => {
    await resume(position({ hands: ["R1 R9", "B1 G1 G12"], deck: "G5 B3" }));
    await press(/^Draw pile/, "green 5, just drawn", "Discard green 5");
    await expect
      .poll(() => screen.getByRole("log").textContent)
      .toMatch(/^Ben drew and threw \w+ \d+\.$/);
    expect(prompt()).toBe("Your turn! Draw from a pile.");
  });

  test("says why each illegal try is illegal", async () => {
    const laid = [[], ["colour G1 G2 G3"]];
    await resume(position({ hands: ["R1 B1 R9 B9", "B2"], discards: "S", deck: "Y4", laid }));
    const tries = [
      ["red 1", "Draw a card first."],
      [/^Discard pile/, "Nobody may take a Skip. Use the draw pile."],
      ["Draw a card", "Pick a card to discard."],
      [/^Draw pile/, "You have drawn already. End your turn with a discard."],
      ["Discard", "Pick a card from your hand first."],
      ["set of 3: you have red 1 and blue 1, and lack 1", "You need 2 more cards for your phase."],
      ["red 1", "Discard it, or pick another."],
      [/^Ben’s green group/, "Lay down your own phase before you hit."],
    ];
    for (const [name, said] of tries) {
      await press(name);
      await expect.poll(prompt).toBe(said);
    }
  });

  test("a double tap picks a card once, and does not put it back", async () => {
    await resume(position({ hands: ["R1 R9", "B1"], drawn: true }));
    await userEvent.dblClick(await button("red 9"));
    expect(screen.getByRole("button", { pressed: true, name: "red 9" })).toBeDefined();
  });

  test("the hand sorts by number or by colour", async () => {
    await resume(position({ hands: ["S B2 W R9 G1", "B1"] }));
    expect(hand()).toEqual(["green 1", "blue 2", "red 9", "Wild", "Skip"]);
    await press("Sort by colour");
    expect(hand()).toEqual(["red 9", "green 1", "blue 2", "Wild", "Skip"]);
  });

  test.for([
    ["a Wild", "W R9", [], /^Wild/, /can stand for any card/],
    ["a card that could hit", "R5 R9", [["set G5 B5 Y5"]], /^red 5/, /fits a group/],
    ["from a whole phase", "R1 G1 B1 R2 G2 B2 R9", [], /^red 1/, /hold your whole phase/],
  ])("discarding %s is asked about first", async ([, held, laid, card, doubt]) => {
    await resume(position({ hands: [held, "B1 G12"], laid, drawn: true }), 2);
    await press(/Show my cards/, card, /^Discard pile/);
    expect((await dialog(/^Discard/)).textContent).toMatch(doubt);
    await press("Keep it", /^Discard pile/, "Discard anyway");
    await screen.findByRole("heading", { name: "Pass to Ben" });
  });

  test("a Skip asks whom it names, and marks them", async () => {
    await resume(position({ hands: ["S R9", "B1", "G1"], drawn: true }), 3);
    await press(/Show my cards/, "Skip", "Discard Skip", /^Christopher Phase 1, 1 card/);
    const mark = await screen.findByRole("img", { name: "Loses the next turn" });
    expect(mark.closest("li").textContent).toMatch(/^Christopher/);
  });
});

describe("laying down", () => {
  const phaseTwo = () =>
    position({ hands: ["R4 G5 B6 W R9 G9 B9 Y9 R12", "B1"], completed: [1], drawn: true });

  test("one tap proposes the best, which can be changed, laid and undone", async () => {
    await resume(phaseTwo());
    await press("Lay down");
    await button("Group B, set of 3: red 9, green 9, blue 9, and yellow 9");
    await press("yellow 9, in group B", "Move Wild", "Lay these down");
    await button(/^Ann’s run from 4 to 7/);
    expect(hand()).toEqual(["yellow 9, can hit", "red 12"]);
    await press("Undo");
    await expect.poll(hand).toHaveLength(9);
  });

  test("a changed lay-down that breaks a rule says which, and can be called off", async () => {
    await resume(phaseTwo());
    await press("Lay down", /^Group B/, "red 12");
    expect(prompt()).toBe("That set takes only 9s and Wilds.");
    await press("red 12, in group B", "green 5, in group A");
    expect(prompt()).toBe("A group needs one more card.");
    await press(/^Discard pile/);
    expect(prompt()).toBe("Lay these down first, or cancel.");
    await press("Cancel");
    expect(prompt()).toMatch(/can lay down/);
  });
});

describe("hitting", () => {
  test("lights only the groups that take the card, and the others say why not", async () => {
    await resume(crowdedTable());
    await press("Lay down", "Lay these down", "yellow 11, can hit");
    const lit = screen.getAllByRole("button", { name: /hit here$/ });
    expect(lit.map((group) => group.getAttribute("aria-label"))).toEqual([
      "Dee’s set of 11s, 4 cards: hit here",
    ]);
    await press(/^Eve’s blue group/);
    await expect.poll(prompt).toBe("That group takes only blue cards and Wilds.");
    await press(/hit here$/);
    await button("Dee’s set of 11s, 5 cards");
  });

  test("a Wild that could take either end of a run asks which", async () => {
    await resume(position({ hands: ["W R12", "B1"], laid: [["run R4 G5 B6 Y7"]], drawn: true }));
    await press(/^Wild/, /hit here$/, "Wild as 3");
    await button("Ann’s run from 3 to 7");
    expect(hand()).toEqual(["red 12"]);
  });
});

test("people who share a device see a hand only after its owner confirms", async () => {
  await resume(position({ hands: ["R1 R9", "B7"], drawn: true }), 2);
  expect(handList()).toBeNull();
  await press("I’m Ann. Show my cards", "red 9", "Discard red 9");
  await screen.findByRole("heading", { name: "Pass to Ben" });
  expect(document.body.innerHTML).not.toMatch(/red 1|red-homer|blue 7|blue-burns/);
  await press("I’m Ben. Show my cards");
  await expect.poll(() => handList() && hand()).toEqual(["blue 7"]);
});

test.for([
  ["the main menu", () => press("Menu", "Main Menu", /^Continue/)],
  ["another app or page", () => fireEvent(document, new Event("visibilitychange"))],
])("after a visit to %s, a shared device asks again before it shows a hand", async ([, leave]) => {
  await resume(position({ hands: ["R1 R9", "B7"], drawn: true }), 2);
  await press("I’m Ann. Show my cards");
  await button("red 9");
  await leave();
  screen.getByRole("heading", { name: "Pass to Ann" });
  expect(document.body.innerHTML).not.toMatch(/red 9|red-moe/);
  await press("I’m Ann. Show my cards");
  await expect.poll(() => handList() && hand()).toEqual(["red 1", "red 9"]);
});

test("after a round, the table still names the phases that were played in it", async () => {
  const laid = [
    ["set G5 B5 Y5", "set G6 B6 Y6"],
    ["run R1 R2 R3 R4", "set G7 B7 Y7"],
  ];
  await resume(position({ hands: ["R9", "B12"], laid, completed: [0, 1], drawn: true }));
  await press("red 9", "Discard red 9");
  await dialog("Ann went out!");
  await press("Close");
  const own = screen.getByRole("region", { name: "Your phase" });
  expect(own.querySelector("h2").textContent).toBe("Phase 1 Steamed Hams");
  expect(screen.getByRole("list", { name: "Players" }).textContent).toMatch(/^BenPhase 2/);
});

test("a hint or a question that names a card is hidden with the hand", async () => {
  await resume(position({ hands: ["W R9", "B7"], drawn: true }), 2);
  await press("I’m Ann. Show my cards", "Hint");
  await expect.poll(prompt).toMatch(/red 9/);
  await press(/^Wild/, /^Discard pile/);
  await dialog(/^Discard/);
  fireEvent(document, new Event("visibilitychange"));
  await expect.poll(() => document.body.textContent).not.toMatch(/red 9|Wild/);
});
