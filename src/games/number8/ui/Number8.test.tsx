import { act, cleanup, createEvent, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  button,
  dialog,
  hand,
  heading,
  press,
  reload,
  resume,
  savedRoom,
} from "#tests/support/number8/screens.tsx";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { workerApi } from "../bots/worker-api.ts";
import { layMove } from "../rules/moves.ts";
import { afterMoves, cards, phase, position } from "../testing/position.ts";
import { roomAt } from "../testing/room.ts";
import { kit } from "./kit.ts";
import { Number8 } from "./Number8.tsx";
import { makeLink } from "./phases/link.ts";
import { savedLists } from "./phases/lists.ts";
import { playedGames } from "./record/played-games.ts";
import { botSpeed } from "./settings.ts";

beforeEach(() => botSpeed.set("instant"));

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

  test("bots that cannot be downloaded are said to be missing, until they arrive", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const decide = vi.spyOn(workerApi, "decide").mockRejectedValue(new Error("offline"));
    await resume(position({ hands: ["R1", "B1 B9"], turn: 1 }));
    expect((await screen.findByRole("alert")).textContent).toMatch(/^The bots did not load/);
    decide.mockRestore();
    await button("Draw a card");
    expect(screen.queryByRole("alert")).toBeNull();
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
    expect(document.activeElement).toBe(await button("Play 3 players, Medium"));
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

  test("Play deals at once, to the line-up and the rules that were last set", async () => {
    render(<Number8 />);
    await press("Single Player", "Add bot");
    await userEvent.click(screen.getByRole("radio", { name: "Hard: Lisa" }));
    await userEvent.click(screen.getByRole("checkbox", { name: "Keep score" }));
    await press("Main Menu", "Play 4 players, Hard");
    await heading(/Round 1$/);
    const { places, options } = await savedRoom();
    expect(places.map(({ bot }) => bot)).toEqual([
      undefined,
      "hard:homer",
      "hard:marge",
      "hard:bart",
    ]);
    expect(options.keepScore).toBe(true);
  });

  test("Play opens the form of a line-up that cannot be dealt to, which says why", async () => {
    render(<Number8 />);
    await press("Single Player", /^Person/, "Main Menu", /^Play 3/);
    expect((await screen.findByRole("alert")).textContent).toMatch(/must be a person/);
    expect(await savedRoom()).toBeUndefined();
  });

  test("Play opens a game that another tab has just begun, and does not replace it", async () => {
    render(<Number8 />);
    const play = await button(/^Play 3/);
    await new LocalRoomStore(kit.game).commit({ room: roomAt(position({ hands: ["R1", "B1"] })) });
    fireEvent.click(play);
    await heading(/Round 1$/);
    expect(hand()).toEqual(["red 1"]);
  });

  test("confirms a link's phases, keeps the game in progress, and offers the standard ones", async () => {
    await resume(position({ hands: ["R1", "B1"] }));
    const { hash } = new URL(makeLink(location.href, [phase("r5"), phase("s4")]));
    await act(async () => history.replaceState(null, "", `/table${hash}`));
    await press("Use these phases");
    const note = await button("Shared with you 2 phases in your next game");
    expect(document.activeElement).toBe(note);
    await press("Use the standard eight");
    await button("The standard eight 8 phases in your next game");
    expect(savedLists.get().chosen).toBe("standard");
    await press(/^Continue/);
    expect(hand()).toEqual(["red 1"]);
  });

  test("leads back to an unfinished game, and offers its player no tutorial", async () => {
    await resume(position({ hands: ["R1", "B1"] }));
    await press("Menu", "Main Menu");
    expect(offer()).toBeNull();
    expect(document.activeElement).toBe(await heading("Number 8"));
    expect(screen.queryByRole("button", { name: /^Play \d/ })).toBeNull();
    await press("Continue Round 1");
    expect(hand()).toEqual(["red 1"]);
  });

  test("holds the bots still, through a reload too, until the game is continued", async () => {
    const botPause = vi.spyOn(kit, "botPause").mockReturnValue(3_600_000);
    await resume(position({ hands: ["R1", "B1 B9"], turn: 1 }));
    await press("Menu", "Main Menu");
    // A bot that is given its turn asks first how long to take over it.
    botPause.mockClear().mockReturnValue(0);
    reload();
    await button(/^Continue/);
    expect(botPause).not.toHaveBeenCalled();
    await press(/^Continue/);
    await button("Draw a card");
  });

  test("leads back to a game that ended just as it was left, until its result is seen", async () => {
    const state = position({
      hands: ["B7", "R1 G1 B1 Y1 W R2 G3 B4 R9"],
      completed: [0, 7],
      turn: 1,
      drawn: true,
    });
    await resume(state, 2);
    await press("Menu", "Main Menu");
    cleanup();
    const room = await savedRoom();
    const won = afterMoves(state, layMove([cards("R1 G1 B1 Y1 W"), cards("R2 G3 B4")]));
    const table = { ...room.table, state: won, outcome: { winners: [1] } };
    const ended = { ...room, table, revision: room.revision + 1 };
    await new LocalRoomStore(kit.game).commit({ room: ended });

    reload();
    await press(/^Continue/);
    await heading("Ben wins!");
    expect(playedGames.find("table").ending).toMatchObject({ winner: 1 });
    await press("Main Menu");
    await button("Single Player");
    expect(screen.queryByRole("button", { name: /^Continue/ })).toBeNull();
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
    await userEvent.click(await screen.findByRole("radio", { name: "Easy: Ralph" }));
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
    const players = places.map(({ kind, name }) => `${name}, ${kind}`);
    return { ...options, players, avatars: places.map(({ avatar }) => avatar) };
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

describe("the browser’s Back", () => {
  const goBack = () => act(() => history.back());

  test.each(["Single Player", "Local Multiplayer", "Tutorial", "Record"])(
    "leads from %s to the main menu, also after a reload",
    async (choice) => {
      render(<Number8 />);
      await press(choice);
      reload();
      await screen.findByRole("heading", { level: 1, name: (name) => name !== "Number 8" });
      goBack();
      await button("Local Multiplayer");
      reload();
      await button("Local Multiplayer");
    },
  );

  test("restarts the tutorial, as skipping it does", async () => {
    render(<Number8 />);
    await press("Tutorial", "Draw a card");
    await expect.poll(() => hand()).toHaveLength(11);
    goBack();
    await press("Tutorial");
    await button("Draw a card");
    expect(hand()).toHaveLength(10);
  });

  test("closes the table’s menu, then the table, and shows a shared hand to nobody", async () => {
    await resume(position({ hands: ["R1", "B1"] }), 2);
    await press("I’m Ann. Show my cards", "Menu");
    goBack();
    await expect.poll(() => screen.queryByRole("dialog")).toBeNull();
    expect(hand()).toEqual(["red 1"]);
    goBack();
    await press(/^Continue/);
    await heading("Pass to Ann");
  });
});

describe("a double tap whose second half lands on the next screen", () => {
  /** As Safari reports a touch: it counts each one as the first. */
  function tap(element) {
    fireEvent.pointerDown(element, { pointerType: "touch" });
    const click = createEvent.click(element, { detail: 1, clientX: 99, clientY: 99 });
    fireEvent(element, Object.defineProperty(click, "timeStamp", { value: now }));
  }
  let now = 0;
  beforeEach(() => {
    now += 1000;
  });

  test.each([
    ["button", "Deal!"],
    ["checkbox", "Keep score"],
  ])("does not press a %s there", async (role, name) => {
    render(<Number8 />);
    tap(await button("Single Player"));
    now += 100;
    tap(screen.getByRole(role, { name }));
    await press("Main Menu", "Single Player");
    expect(screen.getByRole("checkbox", { name: "Keep score" }).checked).toBe(false);
    expect(await savedRoom()).toBeUndefined();
  });
});
