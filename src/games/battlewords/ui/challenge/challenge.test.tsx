import { act, cleanup, fireEvent, render, screen, within } from "@testing-library/react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { YourData } from "#web/backup/YourData.tsx";
import { Shelf } from "#web/game-box.ts";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { forgetName, rememberName } from "#web/saved/player-name.ts";
import { PLAIN_RULES } from "../../boards/rules-choice.ts";
import { play } from "../../rules/moves.ts";
import { opening } from "../../rules/state.ts";
import { view } from "../../rules/view.ts";
import { ORIGINAL_LIST } from "../../words/lists.ts";
import { battleWordsBox } from "../box.ts";
import { callContestApi } from "../contest/api.ts";
import { knownChallenges } from "../contest/known-challenges.ts";
import { ownToken, tokens, uniteTokens } from "../contest/tokens.ts";
import { extras } from "../lazy.ts";
import { results } from "../record/results.ts";
import { ChallengePage } from "./ChallengePage.tsx";
import { Challenges } from "./Challenges.tsx";
import { ShareGame } from "./ShareGame.tsx";

// Endings and dialogs are then drawn at once.
await extras.load();

const server = vi.hoisted(() => ({}));
vi.mock("../audio/sounds.ts");
// The board is 144 buttons that these tests never press.
vi.mock("../board/Board.tsx", () => ({ Board: () => null }));
vi.mock("#web/room/api.ts", () => ({
  async callApi(_game, route, body) {
    server.asked.push({ route, ...body });
    return server.answers[route]?.(body) ?? { ok: false, refusal: { code: "no-server" } };
  },
}));
vi.mock("#web/room/useServerRoom.ts", () => ({
  useServerRoom: () => ({ state: server.room, controls: {} }),
}));

const ID = "BCDF2345";
const PATH = `/battlewords?game_id=${ID}`;
const TEXTS = ["KELP", "CAFE", "CORAL", "WHALE", "SHRIMP", "ANCHOR"];
const WORDS = TEXTS.map((text, at) => ({ text, row: 2 * at, col: 0, direction: "across" }));
const REVEAL = { type: "reveal", cell: { row: 0, col: 0 } };
const GIVE_UP = { type: "give-up" };
const FINDS_KELP = [REVEAL, { type: "guess", text: "kelp" }, GIVE_UP];
const CHALLENGE = { id: ID, kind: "shared", variant: PLAIN_RULES, isYours: false, isBegun: false };
const ROW = { id: "row", rank: 2, name: "", score: 7, millis: 2000, games: 1 };

/** One move a second, from the server's moment 0. */
const viewAfter = (moves) =>
  view(
    moves.reduce(
      (state, move, at) => play(state, move, at * 1000).value,
      opening(PLAIN_RULES, WORDS),
    ),
  );

function serve({ challenge = {}, attempt = {}, moves = [], online = true, you = undefined } = {}) {
  const table = { id: "table", sequence: moves.length, view: viewAfter(moves) };
  const ticket = { room: "room", seat: 0, token: "token" };
  server.room = { status: "open", online, snapshot: { table } };
  server.answers = {
    "make-challenge": ({ target }) => accept({ ...CHALLENGE, target, isNew: true, ...challenge }),
    challenge: () => accept({ ...CHALLENGE, ...challenge }),
    attempt: () => accept({ ticket, name: "", now: 0, ...attempt }),
    rename: ({ name }) => (name === "Rude" ? refuse("rude-name") : accept({ name })),
    leaderboard: () => accept({ rows: you ? [you] : [], players: you ? 3 : 0, you, spread: [] }),
    "remove-all": () => accept({ removed: 2 }),
  };
}

beforeEach(() => {
  server.asked = [];
  serve();
});
afterEach(forgetName);

const draw = (element) => act(async () => render(element));
const open = (asked = ID) => draw(<ChallengePage asked={asked} />);
const press = async (name) => {
  const found = await screen.findByText(name);
  await act(async () => fireEvent.click(found));
};
const type = (name) =>
  fireEvent.change(screen.getByLabelText("Your name"), { target: { value: name } });
const askedOf = (route) => server.asked.filter((request) => request.route === route);
const sent = () => screen.getByText("What is sent to the server").parentElement.textContent;

describe("sharing a solo game", () => {
  async function offer(moves, isPractice = false, variant = {}) {
    const view = viewAfter(moves);
    const table = { id: "table", view: { ...view, variant: { ...view.variant, ...variant } } };
    await draw(<ShareGame table={table} isPractice={isPractice} />);
    await press("Generate Share Link");
  }

  test("says what will be sent, and only then sends it, once", async () => {
    await offer(FINDS_KELP);
    expect(sent()).toContain("KELP, CAFE, CORAL, WHALE, SHRIMP, and ANCHOR");
    expect(sent()).toContain("Your 7 points in 0:02");
    expect([server.asked, tokens.get()]).toEqual([[], []]);

    await press("Send and get link");
    fireEvent.click(screen.getByLabelText("Close"));
    await press("Generate Share Link");
    expect(screen.getByLabelText("Link").value).toBe(`${location.origin}/?game_id=${ID}`);
    expect(server.asked).toMatchObject([
      { words: TEXTS, target: { score: 7, millis: 2000 }, player: ownToken() },
    ]);

    cleanup();
    await draw(<Challenges onClose={() => {}} />);
    expect(screen.getByText("Beat 7 points in 0:02").closest("a").getAttribute("href")).toBe(PATH);
  });

  test.each([
    ["Practice", FINDS_KELP, true],
    ["A board given up untouched", [GIVE_UP], false],
  ])("%s sets no score to beat", async (what, moves, isPractice) => {
    await offer(moves, isPractice);
    screen.getByText(`${what} sets no score to beat.`);
    await press("Send and get link");
    expect(server.asked.map(({ target }) => target)).toEqual([undefined]);
  });

  test("sends neither the seed nor the meanings", async () => {
    await offer(FINDS_KELP, true, { seed: { text: "abc", version: 1, chosen: true } });
    await press("Send and get link");
    const { practice: _, ...variant } = PLAIN_RULES;
    expect(server.asked).toMatchObject([{ words: TEXTS }]);
    expect([server.asked[0].variant, server.asked[0].notes]).toEqual([variant, undefined]);
  });

  test("says that there is no server, and then that the challenge was there already", async () => {
    server.answers = {};
    await offer(FINDS_KELP);
    await press("Send and get link");
    expect(screen.getByRole("alert").textContent).toContain("This needs the server");

    serve({ challenge: { isNew: false, target: { score: 50, millis: 61_000 } } });
    await press("Send and get link");
    screen.getByText(/It keeps its score to beat/);
    screen.getByText("Beat 50 points in 1:01");
  });
});

describe("a listed challenge", () => {
  async function askForLink() {
    knownChallenges.set(ID, { id: ID, part: "sharer", player: ownToken(), since: 0 });
    await draw(<Challenges onClose={() => {}} />);
    await act(async () => fireEvent.click(screen.getByLabelText(`Share the link to ${ID}`)));
  }

  test("gives its link and its leaderboard, and begins no game", async () => {
    serve({ challenge: { link: "https://rumpus.test/?game_id=B" }, you: ROW });
    await askForLink();
    expect(screen.getByLabelText("Link").value).toBe("https://rumpus.test/?game_id=B");
    await press("Leaderboard");
    await screen.findByRole("table");
    expect(askedOf("attempt")).toEqual([]);
  });

  test("gives its link with no server", async () => {
    server.answers = {};
    await askForLink();
    expect(screen.getByLabelText("Link").value).toBe(`${location.origin}/?game_id=${ID}`);
  });

  test("that the server has lost says so, and gives no link", async () => {
    server.answers.challenge = () => refuse("no-such-challenge");
    await askForLink();
    screen.getByText(/no longer has challenge/);
    expect(screen.queryByLabelText("Link")).toBeNull();
  });
});

describe("a challenge's link", () => {
  test("offers itself to its maker before any move", async () => {
    serve({ challenge: { isYours: true }, attempt: { unranked: "knows-the-words" } });
    await open();
    await press("Share the link");
    expect((await screen.findByLabelText("Link")).value).toContain(ID);
  });

  test("that is unknown leads to a normal game, and is no longer offered", async () => {
    bookmarks.set(PATH, { game: "battlewords", path: PATH, label: "", markedAt: 0 });
    server.answers.challenge = () => refuse("no-such-challenge");
    await open();
    screen.getByText("No such challenge");
    expect([bookmarks.get(), tokens.get()]).toEqual([[], []]);
    await press("Play a normal game");
    expect(location.pathname).toBe("/battlewords");
  });

  test("can be tried again when the server is back", async () => {
    server.answers = {};
    await open();
    screen.getByText("No signal");
    serve();
    await press("Try again");
    expect(screen.getByText(`Game ID ${ID}`)).toBeTruthy();
  });

  test("keeps the server's time on a wrong clock, and is bookmarked until it ends", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: 5e12 });
    serve({ moves: [REVEAL], online: false });
    server.room.snapshot.elapsed = 65_000;
    await open();
    screen.getByText("1:05");
    expect(bookmarks.get()).toMatchObject([{ path: PATH, label: `Challenge: ${ID}` }]);
    await screen.findByText(/Reconnecting/);

    cleanup();
    serve({ moves: FINDS_KELP });
    await open();
    expect(bookmarks.get()).toEqual([]);
  });

  test("tells whoever sent the words that they play unranked", async () => {
    serve({ challenge: { isYours: true }, attempt: { unranked: "knows-the-words" } });
    await open();
    await press("Play anyway");
    expect(screen.queryByText("This game is unranked")).toBeNull();
    screen.getByText("Unranked");
  });

  test("ends with a verdict and a rank, and publishes a name only when asked", async () => {
    rememberName("Ada");
    serve({ moves: FINDS_KELP, challenge: { target: { score: 5, millis: 1 } }, you: ROW });
    await open();
    await screen.findByText("You beat it by 2 points!");
    await screen.findByText("#2");
    expect(JSON.stringify(server.asked)).not.toContain("Ada");

    type("Rude");
    await press("Add my name");
    screen.getByText(/cannot go on a leaderboard/);
    type("  Ada  L ");
    await press("Add my name");
    screen.getByText("On the leaderboard as Ada L");
    await press("Change");
    type("");
    await press("Save");
    expect(askedOf("rename").map(({ name }) => name)).toEqual(["Rude", "Ada L", ""]);

    await press("Play again, unranked");
    expect(askedOf("attempt").map(({ again }) => again)).toEqual([undefined, true]);
  });

  test("goes in the record once when it ends, under the name put on its row", async () => {
    serve({ moves: [REVEAL] });
    await open();
    expect(results.get()).toEqual([]);

    for (const _ of ["ends", "is reloaded"]) {
      cleanup();
      serve({ moves: FINDS_KELP, you: ROW });
      await open();
    }
    await screen.findByText("#2");
    type("Ada");
    await press("Add my name");
    expect(results.get()).toMatchObject([
      { challenge: ID, name: "Ada", score: 7, took: 2000, unranked: undefined },
    ]);
  });

  test("is unranked in the record too when it is played again", async () => {
    serve({ moves: FINDS_KELP, attempt: { unranked: "played-before" } });
    await open();
    expect(results.get()).toMatchObject([{ challenge: ID, unranked: true }]);
  });

  test("whose time was lost says so, and claims no win", async () => {
    serve({ moves: FINDS_KELP, challenge: { target: { score: 7, millis: 60_000 } } });
    server.room.snapshot.table.isUntimed = true;
    await open();
    await screen.findByText(/your time is uncertain/);
    expect(document.querySelector("[data-won]")).toBeNull();
    expect(results.get()).toMatchObject([{ unranked: true }]);
  });

  test("that was too lucky says so, and stays in the record", async () => {
    serve({ moves: FINDS_KELP });
    server.room.snapshot.table.unranked = "too-lucky";
    await open();
    await screen.findByText(/rarer than one in a billion/);
    expect(results.get()).toMatchObject([{ score: 7, unranked: true }]);
  });

  test("shows the name that another tab has put on the row", async () => {
    serve({ moves: FINDS_KELP, you: { ...ROW, name: "Ada" } });
    await open();
    await screen.findByText("On the leaderboard as Ada");
    expect(screen.queryByText(/Your row says Anonymous/)).toBeNull();
  });

  test("from a friend's missed words is not called My words", async () => {
    serve();
    server.room.snapshot.table.view.variant.list = "my-words";
    await open();
    screen.getByText(`Game ID ${ID}`);
    expect(screen.queryByText("My words")).toBeNull();
  });

  test("from the original game is not called My words, and its words are English", async () => {
    const variant = { ...PLAIN_RULES, list: ORIGINAL_LIST };
    serve({ challenge: { variant }, moves: FINDS_KELP });
    Object.assign(server.room.snapshot.table.view, { variant });
    await open();
    const words = await screen.findByLabelText("Words", { selector: "dialog *" });
    expect(within(words).getByText("SHRIMP").lang).toBe("en");
    expect(screen.queryByText("My words")).toBeNull();
  });
});

describe("a class challenge", () => {
  test("asks a pupil's name before the game begins", async () => {
    serve({ challenge: { kind: "class" } });
    await open();
    await press("Start");
    screen.getByText("Type a name first.");
    expect(askedOf("attempt")).toEqual([]);
    type("Grace");
    await press("Start");
    expect(askedOf("attempt")[0].name).toBe("Grace");
    screen.getByLabelText("Your guess");
  });

  test("shows its teacher the link and the results, and begins no game unasked", async () => {
    serve({ challenge: { kind: "class", isYours: true, link: "https://rumpus.test/?game_id=B" } });
    await open();
    await press("Enlarge for a projector");
    screen.getByText("rumpus.test/?game_id=B");
    expect(askedOf("attempt")).toEqual([]);
    await press("Try it yourself");
    expect(askedOf("attempt")).toHaveLength(1);
  });

  test.each([
    ["es-ES", ","],
    ["fr-FR", ","],
    ["es-MX", "."],
    ["en-GB", "."],
  ])(
    "a teacher in %s asks for a CSV with the decimal mark %j, and hears of a failure",
    async (locale, decimalMark) => {
      using _locale = vi.spyOn(navigator, "language", "get").mockReturnValue(locale);
      serve({ challenge: { kind: "class", isYours: true } });
      const player = ownToken();
      await open();
      await press("Export CSV");
      expect(askedOf("export")).toMatchObject([{ id: ID, player, decimalMark }]);
      screen.getByText(/^This needs the server/);
    },
  );
});

describe("after importing another browser's token", () => {
  const THEIRS = "t".repeat(64);
  let ours;
  beforeEach(() => {
    ours = ownToken();
    tokens.set(uniteTokens(tokens.get(), [THEIRS, ours]));
  });
  const openData = () =>
    draw(
      <Shelf value={[battleWordsBox]}>
        <YourData />
      </Shelf>,
    );

  test("ours still plays, and theirs runs the class that it made", async () => {
    knownChallenges.set(ID, { id: ID, part: "teacher", player: THEIRS, since: 0 });
    await callContestApi("attempt", { contest: { kind: "daily", date: "2026-03-01" } });
    await callContestApi("remove", { contest: { kind: "challenge", id: ID }, row: "row" });
    expect(server.asked.map(({ player }) => player)).toEqual([ours, THEIRS]);
  });

  test("their class leaves the list and the home page, and its link brings it back as it was", async () => {
    const known = { id: ID, part: "teacher", player: THEIRS, title: "Sea", since: 0 };
    knownChallenges.set(ID, known);
    bookmarks.set(PATH, { game: "battlewords", path: PATH, label: "", markedAt: 0 });
    await draw(<Challenges onClose={() => {}} />);
    fireEvent.click(screen.getByLabelText(`Remove ${ID} from this list`));
    await press("Remove");
    expect([screen.queryByText("Sea"), bookmarks.get()]).toEqual([null, []]);
    expect(document.activeElement.textContent).toBe("Open my lists");

    cleanup();
    const variant = { ...PLAIN_RULES, title: "Sea" };
    serve({ challenge: { kind: "class", isYours: true, variant } });
    await open();
    expect([askedOf("challenge")[0].player, knownChallenges.find(ID)]).toEqual([THEIRS, known]);
  });

  test("the rows of both can be removed", async () => {
    await openData();
    await press("Remove all my rows");
    await press("Remove them");
    await screen.findByText("4 rows were removed.");
    expect(server.asked.map(({ player }) => player)).toEqual([ours, THEIRS]);
  });

  test("deleting everything waits for the rows to go, unless told to leave them", async () => {
    server.answers = {};
    await openData();
    await press("Delete");
    await press("Delete everything");
    await screen.findByText(/nothing here was deleted/);
    expect(tokens.get()).toEqual([ours, THEIRS]);

    await press("Remove my leaderboard rows too");
    screen.getByText(/They stay public/);
    await press("Delete everything");
    await screen.findByText("Deleted from this browser");
    expect([tokens.get(), askedOf("remove-all").length]).toEqual([[], 1]);
  });
});
