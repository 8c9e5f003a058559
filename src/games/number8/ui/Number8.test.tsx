import { cleanup, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { throwConfetti } from "#web/confetti.ts";
import { SlotStore } from "#web/saved/slot-store.ts";
import { number8 } from "../rules/game.ts";
import { position } from "../testing/position.ts";
import { crowdedTable, roomAt } from "../testing/room.ts";
import { Number8 } from "./Number8.tsx";
import { botSpeed } from "./speed.ts";

vi.mock("#web/confetti.ts");

beforeEach(() => {
  vi.clearAllMocks();
  botSpeed.set("instant");
});

function reload() {
  cleanup();
  render(<Number8 />);
}

const savedRoom = () => new SlotStore(number8.id, number8).current();
const heading = (name) => screen.findByRole("heading", { name });

async function resume(state, people = 1) {
  await new SlotStore(number8.id, number8).commit({ room: roomAt(state, people) });
  render(<Number8 />);
  await screen.findByRole("list", { name: "Players" });
}

const button = (name) => screen.findByRole("button", { name });
const dialog = (name) => screen.findByRole("dialog", { name });
const prompt = () => screen.getByRole("status").textContent;
const handList = () => screen.queryByRole("list", { name: "Your hand" });
const hand = () =>
  within(handList())
    .getAllByRole("button")
    .map((card) => card.getAttribute("aria-label"));

async function press(...names) {
  for (const name of names) await userEvent.click(await button(name));
}

describe("opening", () => {
  test("clouds cover the wait, and part on the main menu", async () => {
    render(<Number8 />);
    expect(screen.getByRole("status").textContent).toBe("Loading…");
    await button("Single Player");
    expect(screen.queryByRole("status")).toBeNull();
    expect(screen.queryByRole("button", { name: /^Continue/ })).toBeNull();
  });

  test.for([
    ["fail", () => Promise.reject(new Error("offline"))],
    ["never arrive", () => new Promise(() => {})],
  ])("pictures that %s do not keep the game shut", async ([, decode]) => {
    vi.spyOn(HTMLImageElement.prototype, "decode").mockImplementation(decode);
    render(<Number8 />);
    expect(await button("Single Player")).toBeDefined();
  });

  test("every card's picture is fetched before a game is dealt", async () => {
    const decode = vi.spyOn(HTMLImageElement.prototype, "decode");
    render(<Number8 />);
    await button("Single Player");
    const cards = () => decode.mock.contexts.filter(({ src }) => src.includes("/card-"));
    await expect.poll(() => new Set(cards()).size).toBe(51);
  });
});

describe("the main menu", () => {
  const offer = () => screen.queryByRole("region", { name: "New in town?" });

  test("offers a newcomer the tutorial until they decline, and keeps it on the menu", async () => {
    render(<Number8 />);
    await press("No thanks");
    expect(document.activeElement).toBe(await button("Single Player"));
    reload();
    await button("Tutorial");
    expect(offer()).toBeNull();
  });

  test("the offer leads to the tutorial, and is not made again", async () => {
    render(<Number8 />);
    await press("Show me");
    await screen.findByRole("progressbar");
    await press("Skip tutorial");
    await button("Single Player");
    expect(offer()).toBeNull();
  });

  test("leads back to an unfinished game, and offers its player no tutorial", async () => {
    await resume(position({ hands: ["R1", "B1"] }));
    await press("Menu", "Main Menu");
    expect(offer()).toBeNull();
    expect(document.activeElement).toBe(await heading("Number 8"));
    await press("Continue Round 1");
    expect(hand()).toEqual(["red 1"]);
  });

  test("About says whose game this is, and what it does not do", async () => {
    render(<Number8 />);
    await press("About");
    expect((await dialog("About")).textContent).toMatch(
      /unofficial fan game.*belong to their owners.*No ads, no tracking.*Open Font License/,
    );
  });

  test("the difficulty chosen in Options is the next game's", async () => {
    render(<Number8 />);
    await press("Options");
    await userEvent.click(screen.getByRole("radio", { name: "Easy: Ralph" }));
    await press("Close", "Single Player");
    expect(screen.getByRole("radio", { name: "Easy: Ralph" }).checked).toBe(true);
    await press("Deal!");
    await heading(/Round 1$/);
    const { places } = await savedRoom();
    expect(places.map(({ bot }) => bot)).toEqual([undefined, "easy:homer", "easy:marge"]);
  });
});

describe("setting up", () => {
  async function dealt() {
    await heading(/Round 1$/);
    const { places, options } = await savedRoom();
    return { ...options, players: places.map(({ kind, name }) => `${name}, ${kind}`) };
  }
  const nameOf = (seat) => screen.findByRole("textbox", { name: `Name of player ${seat}` });

  test("Single Player begins with two bots", async () => {
    render(<Number8 />);
    await press("Single Player", "Deal!");
    expect((await dealt()).players).toEqual(["Player 1, person", "Homer, bot", "Marge, bot"]);
  });

  test("Local Multiplayer begins with two people, and asks a difficulty once a bot joins", async () => {
    render(<Number8 />);
    await press("Local Multiplayer");
    expect(screen.queryAllByRole("radio")).toHaveLength(0);
    await press("Add bot");
    expect(screen.getAllByRole("radio")).toHaveLength(3);
    await press("Deal!");
    expect((await dealt()).players).toEqual(["Player 1, person", "Player 2, person", "Homer, bot"]);
  });

  test("seats can be added, named, pictured and removed, up to six", async () => {
    render(<Number8 />);
    await press("Single Player", "Add bot", "Add bot", "Add person");
    expect(screen.queryByRole("button", { name: "Add bot" })).toBeNull();
    expect(document.activeElement).toBe(await button(/^Picture for Player 6/));
    await userEvent.type(await nameOf(6), " Zoë ");
    await press("Picture for Homer: Homer", /^Marge/, "Remove Bart");
    await userEvent.click(screen.getByRole("checkbox", { name: "Keep score" }));
    await press("Deal!");
    expect(await dealt()).toMatchObject({
      players: ["Player 1, person", "Marge, bot", "Homer, bot", "Maggie, bot", "Zoë, person"],
      avatars: ["lisa", "marge", "homer", "maggie", "grampa"],
      keepScore: true,
    });
  });

  test("a reload keeps the form and what was typed, apart from the other mode's", async () => {
    render(<Number8 />);
    await press("Local Multiplayer");
    await userEvent.type(await nameOf(2), "Be");
    reload();
    expect((await nameOf(2)).value).toBe("Be");
    await press("Main Menu", "Single Player");
    expect((await nameOf(2)).value).toBe("");
  });

  test("a table with no person, or with one name twice, says so and is not dealt", async () => {
    render(<Number8 />);
    await press("Single Player", /^Person/, "Deal!");
    expect(screen.getByRole("alert").textContent).toMatch(/must be a person/);
    await press(/who plays as Lisa/);
    await userEvent.type(await nameOf(1), "homer");
    expect(screen.getByRole("alert").textContent).toMatch(/Two players are called Homer/);
    expect(await savedRoom()).toBeUndefined();
  });

  test("an unfinished game is given up only after asking", async () => {
    await resume(position({ hands: ["R1", "B1"] }));
    await press("Menu", "Main Menu", "Single Player", "Deal!", "Keep it", "Main Menu", /^Continue/);
    expect(hand()).toEqual(["red 1"]);
    await press("Menu", "Main Menu", "Single Player", "Deal!", "Deal a new game");
    expect((await dealt()).players).toHaveLength(3);
  });
});

describe("the celebration", () => {
  const celebration = () => screen.queryByText(/^Phase \d is down!$/)?.closest("[aria-live]");

  async function layDown(more) {
    await resume(position({ hands: ["R1 G1 B1 R2 G2 B2 R9 Y12", "B7"], drawn: true, ...more }));
    await press("Lay down", "Lay these down");
    await expect.poll(celebration).toBeDefined();
  }

  test("names the phase and previews the next", async () => {
    await layDown();
    expect(celebration().textContent).toBe(
      "Phase 1 is down!Steamed HamsNext round: phase 2Monorail Madness run of 4 + set of 3",
    );
  });

  test("of the last phase has none to preview", async () => {
    await layDown({
      hands: ["R1 G1 B1 Y1 W R2 G3 B4 R9 Y12", "B7"],
      completed: [7],
      keepScore: true,
    });
    expect(celebration().textContent).toMatch(/Now go out!$/);
  });

  test("gives way to the next tap, which still counts", async () => {
    await layDown();
    await press("Undo");
    expect(celebration()).toBeUndefined();
    await expect.poll(hand).toHaveLength(8);
  });

  test("is not repeated by a reload", async () => {
    await layDown();
    reload();
    await button("Undo");
    expect(celebration()).toBeUndefined();
  });
});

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

describe("the end", () => {
  const lastCard = (more) =>
    position({
      hands: ["R1", "W B10"],
      laid: [["set R5 G5 B5"]],
      drawn: true,
      keepScore: true,
      ...more,
    });

  test("of a round shows who moves on, and waits to deal the next", async () => {
    await resume(lastCard());
    await press("red 1", "Discard red 1");
    const rows = within(await dialog("Ann went out!")).getAllByRole("listitem");
    expect(rows.map((row) => row.textContent)).toEqual([
      "AnnOn to phase 20 pts+0Monorail Madness run of 4 + set of 3",
      "BenStays on phase 135 pts+35",
    ]);
    await press("Close", "Show results", "Next round");
    await screen.findByRole("heading", { name: /Round 2/ });
  });

  test("in a tie sends the tied players to a tie-break", async () => {
    const laid = [["set R5 G5 B5"], ["set R6 G6 B6"]];
    await resume(
      lastCard({ hands: ["R1", "W B10", "G1"], laid, completed: [7, 7], scores: [35, 0] }),
      3,
    );
    await press(/Show my cards/, "red 1", "Discard red 1");
    expect((await dialog("Ann went out!")).textContent).toMatch(/Ann and Ben are tied/);
    await press("Next round");
    expect((await screen.findByText("Sitting out")).closest("li").textContent).toMatch(
      /^Christopher/,
    );
  });

  test("of the game cheers the winner once, and Play Again deals afresh", async () => {
    await resume(lastCard({ completed: [7, 2] }));
    await press("red 1", "Discard red 1");
    await heading("Ann wins!");
    expect(screen.getByRole("list").textContent).toMatch(/Finished every phase.*Reached phase 3/);
    await press("See the table", "Show results");
    reload();
    await heading("Ann wins!");
    expect(throwConfetti).toHaveBeenCalledOnce();
    await press("Play Again");
    await expect.poll(() => handList() && hand()).toHaveLength(10);
  });

  test("of the game reveals the seed, and leaves nothing to continue", async () => {
    const state = lastCard({ completed: [7, 2] });
    await resume(state);
    await press("red 1", "Discard red 1");
    await userEvent.click(await screen.findByText("The seed"));
    await screen.findByText(state.round.cursor.seed);
    await press("Check this game");
    await screen.findByRole("dialog");
    await press("Close", "Main Menu");
    await button("Single Player");
    expect(screen.queryByRole("button", { name: /^Continue/ })).toBeNull();
  });

  test("of a game that a bot wins has no confetti", async () => {
    await resume(position({ hands: ["R9", "R1 G1 B1 Y1 W R2 G3 B4"], completed: [0, 7], turn: 1 }));
    await heading("Ben wins!");
    expect(throwConfetti).not.toHaveBeenCalled();
  });
});

test("the rules are one tap away", async () => {
  await resume(position({ hands: ["R1", "B1"] }));
  await press("How to play");
  expect((await dialog("How to play")).textContent).toMatch(/Monorail Madnessrun of 4 \+ set of 3/);
});

test("the table's menu has the options and the seed's hash, but not the seed", async () => {
  await resume(position({ hands: ["R1", "B1"] }));
  await press("Menu");
  await userEvent.click(screen.getByRole("radio", { name: "Slow" }));
  expect(botSpeed.get()).toBe("slow");
  const { seedHash, state } = (await savedRoom()).table;
  expect((await dialog("Menu")).textContent).toContain(seedHash);
  expect(document.body.textContent).not.toContain(state.round.cursor.seed);
});
