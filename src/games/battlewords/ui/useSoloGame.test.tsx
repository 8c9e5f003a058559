import { act, cleanup, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { use } from "react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Router } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Frame } from "#web/frame/Frame.tsx";
import { defineLazy, fromExtras } from "#web/frame/lazy.tsx";
import { forgetLocalRooms } from "#web/room/local-room.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { chosenLanguage } from "#web/text/language.ts";
import { game } from "../rules/game.ts";
import { loadList, loadMeanings, loadWords } from "../words/load-list.ts";
import { BattleWords } from "./BattleWords.tsx";
import { SOLO_PATH } from "./contest/address.ts";
import { savedWords } from "./my-words/saved-words.ts";
import { chosenRules, listInPlay, nextRules } from "./new-board/settings.ts";
import { NewBoard } from "./new-board/useNewBoard.ts";
import { blankList } from "./own-lists/editing.ts";
import { savedLists } from "./own-lists/saved-lists.ts";
import { TopBar } from "./page/TopBar.tsx";
import { results } from "./record/results.ts";

/** The latest game drawn. These tests are about which game that is, so its board is left out. */
let page;
vi.mock("./Play.tsx", () => ({
  Play(props) {
    page = { ...props, start: use(NewBoard) };
    return (
      <>
        <TopBar view={props.table.view} banner={props.banner} />
        {props.table.view.ending && props.result}
      </>
    );
  },
}));
vi.mock("../words/load-list.ts", () => ({
  loadList: vi.fn(),
  loadWords: vi.fn(),
  loadMeanings: vi.fn(),
}));

const entriesOf = (text) => text.split(" ").map((word) => ({ word }));
const SEA = entriesOf("kelp mast reef tide otter wharf coral pearl anchor voyage harbor island");
const SEA_WORDS = SEA.map(({ word }) => word);
const OWN = {
  kind: "own",
  title: "Week 3",
  entries: entriesOf("aaaa bbbb ccccc ddddd eeeeee ffffff"),
};

beforeEach(() => {
  page = undefined;
  loadList.mockReset().mockResolvedValue(SEA);
  loadWords.mockReset().mockResolvedValue(SEA_WORDS);
  loadMeanings.mockReset().mockResolvedValue(() => undefined);
});

const saved = async () => (await new LocalRoomStore(game).current()).table;
const variant = () => page.table.view.variant;
const tags = () => [...document.querySelectorAll("header li")].map((tag) => tag.textContent);
const press = async (text) => {
  const target = await screen.findByText(text, { ignore: "header *, h2" });
  await act(async () => fireEvent.click(target));
};
const noDialog = () => waitFor(() => expect(document.querySelector("dialog")).toBeNull());
const move = (made) => act(() => page.play(made));
const touch = () => move({ type: "reveal", cell: { row: 0, col: 0 } });

async function visit(address) {
  if (address) history.replaceState(null, "", address);
  cleanup();
  forgetLocalRooms();
  page = undefined;
  await act(async () =>
    render(
      <InLanguage>
        <Frame>
          <Router base={location.pathname.startsWith(SOLO_PATH) ? SOLO_PATH : ""}>
            <BattleWords />
          </Router>
        </Frame>
      </InLanguage>,
    ),
  );
}

async function open(address) {
  await visit(address);
  await waitFor(() => expect(page).toBeDefined());
}

async function choose(item) {
  await act(async () => fireEvent.click(screen.getByLabelText("Menu")));
  await press(item);
}

async function expectNewBoard(action) {
  const { id } = page.table;
  await action();
  await waitFor(() => expect(page.table.id).not.toBe(id));
}

async function expectSameBoard(action) {
  const { id } = page.table;
  await action();
  await noDialog();
  expect((await saved()).id).toBe(id);
}

describe("a new board", () => {
  test("is the plain game at first, with a seed to share afterwards", async () => {
    await open();
    expect(tags()).toEqual([]);
    expect(variant()).toMatchObject({ list: "classic", seed: { chosen: false } });
  });

  test.each([
    ["es", "spanish"],
    ["fr", "french"],
  ])("in %s comes from the %s list", async (language, list) => {
    chosenLanguage.set(language);
    await open();
    expect(loadWords.mock.calls).toEqual([[list]]);
  });

  test("waits for no meanings, and its ending gets them once the network is back", async () => {
    loadMeanings.mockRejectedValue(new TypeError("Failed to fetch"));
    await open();
    await touch();
    await move({ type: "give-up" });
    const shown = () => page.table.view.slots.map(({ meaning }) => meaning);
    expect(shown()).toEqual(Array(6).fill(undefined));

    loadMeanings.mockResolvedValue((word) => `about ${word}`);
    await act(async () => dispatchEvent(new Event("online")));
    const meanings = page.table.view.slots.map(({ written }) => `about ${written}`);
    expect(shown()).toEqual(meanings);
    const kept = savedWords.get().map(({ meaning }) => meaning);
    expect(kept.toSorted()).toEqual(meanings.toSorted());
    expect(loadList).not.toHaveBeenCalled();
  });

  test("replaces a game in progress only once the player agrees", async () => {
    await open();
    await touch();
    await expectSameBoard(async () => {
      await choose("New game");
      await press("Keep playing");
    });
    await choose("New game");
    await expectNewBoard(() => press("New board"));
    await noDialog();
  });

  test("is practice from when that is chosen until it is ended", async () => {
    await open();
    await expectNewBoard(() => choose("Practice"));
    await expectNewBoard(() => choose("New game"));
    expect(tags()).toEqual(["Practice"]);
    await expectNewBoard(() => choose("End practice"));
    expect(tags()).toEqual([]);
  });

  test("whose list will not download leaves the current game alone", async () => {
    await open();
    await touch();
    loadWords.mockRejectedValue(new TypeError("Failed to fetch"));
    await expectSameBoard(async () => {
      const started = page.start();
      await press("Not now");
      expect(await started).toBe(false);
    });
  });

  test("can be tried again when there is no game to go back to", async () => {
    loadWords.mockRejectedValueOnce(new TypeError("Failed to fetch"));
    await visit();
    await screen.findByText("The word list did not download");
    expect(screen.queryByText("Not now")).toBeNull();
    await press("Try again");
    await screen.findByLabelText("Menu");
  });

  test("gives way to one that was asked for while its list was downloading", async () => {
    await open();
    const slow = Promise.withResolvers();
    loadWords.mockReturnValueOnce(slow.promise);
    const first = page.start();
    await screen.findByText("Loading…");
    await expectNewBoard(() => act(() => page.start(OWN)));
    slow.resolve(SEA_WORDS);
    expect([await first, (await saved()).state.variant.list]).toEqual([false, "own"]);
  });
});

describe("an own list", () => {
  test("is drawn from again, after a reload too, until the settings choose another", async () => {
    await open();
    await expectNewBoard(() => act(() => page.start(OWN)));
    await open();
    await expectNewBoard(() => choose("New game"));
    expect(tags()).toEqual(["Week 3"]);
    expect(variant().seed).toBeUndefined();

    await choose("Rules");
    await screen.findByText("The words of “Week 3”.");
    await press("Big list");
    await expectNewBoard(() => press("Done"));
    expect(tags()).toEqual(["Big list"]);
  });

  test("is not lost to My words or to another list", async () => {
    await open();
    await expectNewBoard(() => act(() => page.start(OWN)));
    await expectNewBoard(() => act(() => page.start({ kind: "my-words", entries: SEA })));
    await expectNewBoard(() => choose("New game"));
    expect(tags()).toEqual(["Week 3"]);
    for (const list of ["Big list", "Own list"]) {
      await choose("Rules");
      await press(list);
      await expectNewBoard(() => press("Done"));
    }
    expect(tags()).toEqual(["Week 3"]);
  });

  test("deals every word before any comes twice, across reloads, and adds none", async () => {
    const letters = [..."abcdefghijklmn"];
    const entries = letters.map((letter, index) => ({ word: letter.repeat(index + 2) }));
    const boards = [];
    await open();
    await expectNewBoard(() => act(() => page.start({ ...OWN, entries })));
    while (boards.push((await saved()).state.words.map(({ written }) => written[0])) < 3) {
      await open();
      await expectNewBoard(() => choose("New game"));
    }
    expect(boards.map(({ length }) => length)).toEqual([6, 6, 6]);
    expect(new Set([...boards[0], ...boards[1]]).size).toBe(12);
    expect([...new Set(boards.flat())].sort()).toEqual(letters);
  });

  test("in English borrows meanings as clues, and plays without them offline", async () => {
    const english = { ...OWN, entries: entriesOf("kelp"), language: "en" };
    await open();
    loadList.mockResolvedValue([{ word: "kelp", meaning: "a seaweed" }]);
    await expectNewBoard(() => act(() => page.start(english)));
    await move({ type: "choose", ring: 0 });
    expect(page.table.view.chosen.clue).toBe("a seaweed");
    await move({ type: "guess", text: "kelp" });

    loadList.mockRejectedValue(new TypeError("Failed to fetch"));
    await expectNewBoard(() => act(() => page.start()));
    expect(page.table.view).toMatchObject({ custom: { clues: "none" }, slots: [{ length: 4 }] });
  });

  test("whose words cannot cross says so, and can be played uncrossed", async () => {
    chosenRules.set({ ...nextRules(), crossword: true });
    await open();
    await expectSameBoard(() => Promise.all([page.start(OWN), press("Cancel")]));
    await expectNewBoard(() => Promise.all([page.start(OWN), press("Play uncrossed")]));
    expect([variant().crossword, nextRules().crossword]).toEqual([false, true]);
  });

  test("of missed words is practice, for that board only", async () => {
    await open();
    await expectNewBoard(() => act(() => page.start({ kind: "my-words", entries: SEA })));
    expect(tags()).toEqual(["My words", "Practice"]);
    await choose("Seed");
    await screen.findByText(/This board has none/);
    await expectNewBoard(() => act(() => page.start()));
    expect(tags()).toEqual([]);
  });
});

describe("a saved list in play", () => {
  const WORDS = "aaaa bbbb ccccc ddddd eeeeee ffffff";
  const dealt = async () => (await saved()).state.words.map(({ text }) => text).sort();
  const write = (value) =>
    act(async () =>
      fireEvent.change(screen.getByLabelText("Type or paste words"), { target: { value } }),
    );
  const close = () => act(async () => navigate(SOLO_PATH));

  async function edit(text) {
    await choose("Own lists");
    await press("Week 3");
    await write(text);
  }

  async function remove() {
    await choose("Own lists");
    fireEvent.click(await screen.findByLabelText("Delete Week 3"));
    await press("Delete");
  }

  beforeEach(async () => {
    savedLists.set("id", { ...blankList("id"), title: "Week 3", text: WORDS, changedAt: 1 });
    await open(SOLO_PATH);
    await choose("Own lists");
    await press("Week 3");
    await expectNewBoard(() => press("Play"));
  });

  test("is dealt as edited from the next game, and a game in progress keeps its words", async () => {
    await touch();
    await edit(WORDS.replace("aaaa", "zzzz"));
    await expectSameBoard(close);
    await open();
    await choose("New game");
    await expectNewBoard(() => press("New board"));
    expect(await dealt()).toEqual(["BBBB", "CCCCC", "DDDDD", "EEEEEE", "FFFFFF", "ZZZZ"]);
  });

  test.each([
    ["the editor is left", close],
    ["the board's page is loaded afresh", () => open(SOLO_PATH)],
  ])("is dealt as edited to an untouched board when %s", async (_, leave) => {
    await edit(WORDS.replace("aaaa", "zzzz"));
    await expectNewBoard(leave);
    expect(await dealt()).toContain("ZZZZ");
  });

  test("asks before its Play replaces a game in progress, and only once", async () => {
    await touch();
    await edit("zzzz");
    await expectSameBoard(() => press("Play").then(() => press("Keep playing")));
    await choose("Own lists");
    await expectSameBoard(close);
    await edit("yyyy");
    await expectNewBoard(() => press("Play").then(() => press("New board")));
    expect(await dealt()).toEqual(["YYYY"]);
  });

  test("that has no words left says so, and offers a built-in list", async () => {
    await edit("");
    await close();
    await screen.findByText(/“Week 3” has changed/);
    await expectSameBoard(() => press("Not now"));
    await choose("New game");
    await expectNewBoard(() => press("Play a built-in list"));
    expect(variant().list).toBe("classic");
  });

  test.each([
    ["is", () => {}],
    [
      "stored with no tie to it is",
      () => listInPlay.set({ title: "Week 3", entries: OWN.entries }),
    ],
  ])("%s forgotten once it is deleted", async (_, arrange) => {
    arrange();
    await remove();
    await expectNewBoard(close);
    expect([variant().list, listInPlay.get()]).toEqual(["classic", undefined]);
  });

  test("is not a link's list of the same name, which outlasts it", async () => {
    await expectNewBoard(() => act(() => page.start({ ...OWN, entries: SEA })));
    await remove();
    await expectSameBoard(close);
    await expectNewBoard(() => choose("New game"));
    expect(tags()).toEqual(["Week 3"]);
  });
});

describe("after a board of missed words, of which some are still missed", () => {
  beforeEach(async () => {
    await open();
    await expectNewBoard(() => act(() => page.start({ kind: "my-words", entries: SEA })));
    await touch();
    await move({ type: "give-up" });
  });

  test("New game is an ordinary game", async () => {
    await expectNewBoard(() => act(async () => page.onNewGame()));
    await noDialog();
    expect(tags()).toEqual([]);
  });

  test("the result leads to another board of them", async () => {
    await press("Practice missed words");
    await expectNewBoard(() => press("Practice these words"));
    expect(tags()).toEqual(["My words", "Practice"]);
  });
});

describe("a seed", () => {
  const LINK = "/?seed=abc&difficulty=hard&crossword=true&v=1";

  test("link lays out its board, and a reload or a second visit resumes it", async () => {
    await open(LINK);
    expect(tags()).toEqual(["Seed: abc", "Crossword", "Hard"]);
    await touch();
    for (const address of [undefined, LINK]) {
      await expectSameBoard(async () => {
        await open(address);
        await waitFor(() => expect(location.search).toBe(""));
      });
    }
    expect(loadWords).toHaveBeenCalledOnce();
  });

  test.each([
    ["left after a move counts as practice, and says so first", touch, true],
    ["left untouched is ranked", () => {}, undefined],
  ])("reopened after it was %s", async (_, playAWhile, practice) => {
    await open(LINK);
    await playAWhile();
    await expectNewBoard(() => Promise.all([page.start(), practice && press("New board")]));
    await open(LINK);
    await waitFor(() => expect(tags()).toContain("Seed: abc"));
    expect(screen.queryByText(/played this seed before/) !== null).toBe(practice === true);
    await touch();
    await move({ type: "give-up" });
    expect(results.get().map((result) => result.practice)).toEqual([practice]);
  });

  test("link asks before it replaces a game in progress", async () => {
    await open();
    await touch();
    await expectSameBoard(() => open(LINK).then(() => press("Keep playing")));
    await open(LINK);
    await expectNewBoard(() => press("New board"));
    expect(nextRules().difficulty).toBe("normal");
  });

  test.each([
    ["?seed=abc&v=2", /a newer version/],
    ["?seed=abc&spacer=9", /“spacer=9”/],
  ])("link %s says what is wrong, and leads to an ordinary game", async (query, cause) => {
    await visit(`/${query}`);
    await screen.findByText(cause);
    await press("Play on");
    await screen.findByLabelText("Menu");
    expect(variant().seed.chosen).toBe(false);
  });

  test("typed in gives the board that had it, and must be neither empty nor too long", async () => {
    await open();
    const { words } = (await saved()).state;
    const { text } = variant().seed;
    await choose("Seed");
    expect((await screen.findByLabelText("Link")).value).toContain(`?seed=${text}&v=1`);
    const play = (value) => {
      fireEvent.change(screen.getByLabelText("Play a seed"), { target: { value } });
      return press("Play");
    };
    await play("  ");
    screen.getByText(/^Type a seed first/);
    await play("a".repeat(201));
    screen.getByText(/at most 200/);
    await expectNewBoard(() => play(` ${text.toUpperCase()}`));
    expect((await saved()).state.words).toEqual(words);
  });
});

describe("the rules chosen", () => {
  test("apply at once to an untouched board", async () => {
    await open();
    await choose("Rules");
    for (const each of ["Fourth grade", "Easy", "Crossword", "Practice", "Too Easy", "2"]) {
      await screen.findByText("Word list");
      await press(each);
    }
    await expectNewBoard(() => press("Done"));
    expect(tags()).toEqual([
      "Fourth grade",
      "Practice",
      "Crossword",
      "Easy",
      "Too Easy: one guess per letter found",
    ]);
    expect(variant().spacer).toBe(2);
  });

  test("end a game in progress only when asked to", async () => {
    await open();
    await touch();
    await expectSameBoard(async () => {
      await choose("Rules");
      await press("Hard");
      screen.getByText("The new rules start with the next game.");
      await press("Done");
    });
    await choose("Rules");
    await press("Easy");
    await press("Start it now");
    await expectNewBoard(() => press("New board"));
    expect(tags()).toEqual(["Easy"]);
  });

  test("leave a linked board alone, even before its first move", async () => {
    await open("/?seed=abc");
    await expectSameBoard(async () => {
      await choose("Rules");
      for (const each of ["Hard", "Done"]) await press(each);
    });
  });
});

test("a dialog that will not download says so", async () => {
  const Lost = fromExtras(
    defineLazy(() => Promise.reject(new TypeError("Failed to fetch"))),
    "Lost",
  );
  const onClose = vi.fn();
  await act(async () => render(<Lost onClose={onClose} />, { wrapper: Frame }));
  await screen.findByText("This screen did not load");
  fireEvent.click(screen.getByLabelText("Close"));
  expect(onClose).toHaveBeenCalledOnce();
});
