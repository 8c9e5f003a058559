import { act, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { turnsInTitle } from "#web/frame/Page.tsx";
import { throwConfetti } from "#web/motion/confetti.ts";
import { playTones } from "#web/sound/speaker.ts";
import { Gameplay } from "./Gameplay.tsx";
import { LOSS_SOUND, TURN_SOUND, verdictSound } from "./sounds.ts";

vi.mock("#web/motion/confetti.ts");
vi.mock("#web/sound/speaker.ts", { spy: true });
beforeEach(() => void vi.clearAllMocks());

const ANN = { kind: "person", name: "Ann" };
const BEN = { kind: "person", name: "Ben" };
const SPARKY = { kind: "bot", name: "Sparky", bot: "sparky" };
const GUESSES = [
  { seat: 0, number: 10, verdict: "FIRST GUESS" },
  { seat: 1, number: 30, verdict: "WARMER" },
];

function snapshotOf({ other = BEN, guesses = GUESSES, table = {}, view = {}, room = {} }) {
  return {
    places: [ANN, other],
    tally: [0, 0],
    table: {
      id: "table",
      sequence: guesses.length,
      waitingFor: [guesses.length % 2],
      view: { tricky: false, first: 0, guesses, ...view },
      ...table,
    },
    ...room,
  };
}

/** Ann's screen, in a game where it is her turn, unless the test says otherwise. */
function show({ seat = 0, online = true, ...situation } = {}) {
  const accepting = () => vi.fn(async () => accept(undefined));
  const controls = {
    subscribe: () => () => {},
    getAhead: () => undefined,
    playAhead: accepting(),
    again: accepting(),
    decline: accepting(),
    setSwitch: accepting(),
  };
  const exits = { toLobby: vi.fn(), toNewGuest: vi.fn() };
  const draw = (now) => (
    <Gameplay snapshot={snapshotOf(now)} {...{ seat, online, controls, exits }} />
  );
  const { container, rerender, unmount } = render(draw(situation));
  return {
    ...controls,
    play: controls.playAhead,
    ...exits,
    unmount,
    moveOn: (next) => rerender(draw(next)),
    mode: () => container.querySelector("[data-mode]").dataset.mode,
  };
}

/** A game that `winner` ends with 30, after the other player's `first` guess if there was one. */
function ended(first, winner = 1) {
  const opening = { seat: 1 - winner, number: first, verdict: "FIRST GUESS" };
  const guesses = [...(first ? [opening] : []), { seat: winner, number: 30, verdict: "CORRECT" }];
  return {
    guesses,
    table: { waitingFor: [], outcome: { winners: [winner] } },
    view: { revealed: { path: guesses.map(() => 30), seed: "0".repeat(64) } },
    room: { tally: [1 - winner, winner] },
  };
}

const button = (name) => screen.getByRole("button", { name });
const press = async (...names) => {
  for (const name of names) {
    await waitFor(() => expect(button(name).closest(":disabled, [disabled]")).toBeNull());
    await userEvent.click(button(name));
  }
};
const guessBox = () => screen.getByRole("textbox", { name: "Your guess" });
const status = () => screen.getByRole("status").textContent;

test("the history lists each guess", () => {
  const { mode } = show();
  const rows = within(screen.getByRole("table", { name: "Guess history" })).getAllByRole("row");
  expect(rows.slice(1).map((row) => row.textContent)).toEqual([
    "Ann110FIRST GUESS",
    "Ben230WARMER",
  ]);
  expect(mode()).toBe("guess-history");
  expect(status()).toBe("Ben guessed 30: WARMER. Your turn! Can you get closer than 30?");
});

test("the coin shows who starts, then gives way to the history", () => {
  vi.useFakeTimers();
  const { mode } = show({ guesses: [], view: { first: 1 } });
  expect([mode(), screen.getByRole("heading", { level: 2 }).textContent]).toEqual([
    "first-turn",
    "Ben goes first!",
  ]);
  expect([status().trim(), button("NEW GAME").disabled]).toEqual(["The coin is in the air…", true]);
  act(() => vi.advanceTimersByTime(3000));
  expect(mode()).toBe("guess-history");
});

test("while the AI thinks, Guess is disabled and the box says what it knows", async () => {
  const { mode } = show({ other: SPARKY, guesses: GUESSES.slice(0, 1) });
  expect([mode(), button("Guess").disabled]).toEqual(["ai-thinking", true]);
  expect(await screen.findByText("99 numbers still fit the clues.")).not.toBeNull();
});

test("the AI explains its latest guess", async () => {
  const remark = { code: "narrowing", data: { guess: 30, count: 99 } };
  show({ other: SPARKY, room: { said: { seat: 1, sequence: 2, remark } } });
  expect(await screen.findByText(/99 numbers fitted the clues, and 30/)).not.toBeNull();
});

test.each([
  [[0], "You got it!"],
  [[1], "Ben got it!"],
  [[], "A draw! It got away."],
])(
  "an ending won by %j is celebrated, with a way back to the guesses",
  async (winners, headline) => {
    const { mode, again } = show({
      table: { waitingFor: [], outcome: { winners } },
      view: { tricky: true, revealed: { path: [29, 30] } },
    });
    expect([mode(), screen.getByRole("heading", { level: 2 }).textContent]).toEqual([
      "celebration",
      headline,
    ]);
    await screen.findByRole("img", { name: /29 and 30/ });
    await press("See the history", "NEW GAME");
    expect(mode()).toBe("guess-history");
    expect(again).toHaveBeenCalledOnce();
  },
);

test("help opens in the box and closes again", async () => {
  const { mode } = show();
  await press("How to play");
  expect(mode()).toBe("help");
  await press("Got it");
  expect(mode()).toBe("guess-history");
});

test("a guess can be tapped out on the pad", async () => {
  const { play } = show();
  await press("4", "9", "Erase", "7", "Guess");
  expect(play.mock.calls).toEqual([[{ guess: 47 }]]);
  expect(guessBox().value).toBe("");
});

test("a guess that the server refuses is put back in the box, with the reason", async () => {
  const { play } = show();
  const answer = Promise.withResolvers();
  play.mockReturnValueOnce(answer.promise);
  await press("4", "7", "Guess");
  expect([guessBox().value, button("Guess").disabled]).toEqual(["", true]);
  await act(async () => answer.resolve(refuse("too-many")));
  expect([guessBox().value, button("Guess").disabled]).toEqual(["47", false]);
  expect(screen.getByRole("alert").textContent).toContain("try again in a minute");
});

test("a guess that waits for the connection stays in the box", async () => {
  const { play } = show({ online: false });
  play.mockReturnValueOnce(new Promise(() => {}));
  await press("4", "7", "Guess");
  expect([guessBox().value, button("Guess").disabled]).toEqual(["47", true]);
});

test("openings are offered for a player's first guess only, without the other's number", async () => {
  const openings = () => screen.queryAllByRole("button", { name: /^Try/ });
  const guesses = [{ seat: 0, number: 50, verdict: "FIRST GUESS" }];
  const { play, moveOn } = show({ seat: 1, guesses });
  expect(openings().map(({ textContent }) => textContent)).toEqual(["25", "75"]);
  await press("Try 75");
  expect(play.mock.calls).toEqual([[{ guess: 75 }]]);
  moveOn({ guesses: [...GUESSES, { seat: 0, number: 90, verdict: "COLDER" }] });
  expect(openings()).toEqual([]);
});

test("a number line that the server refuses is turned back, with the reason", async () => {
  const { setSwitch } = show();
  const answer = Promise.withResolvers();
  setSwitch.mockReturnValueOnce(answer.promise);
  await userEvent.click(screen.getByRole("switch"));
  screen.getByRole("switch", { checked: true });
  await act(async () => answer.resolve(refuse("too-many")));
  screen.getByRole("switch", { checked: false });
  expect(screen.getByRole("alert").textContent).toContain("try again in a minute");
});

test("a double tap on a key types its digit twice", async () => {
  show();
  await userEvent.dblClick(button("7"));
  expect(guessBox().value).toBe("77");
});

test("what is not a number is kept, explained and never sent", async () => {
  const { play } = show();
  await userEvent.type(guessBox(), "ten{Enter}");
  expect([guessBox().value, screen.getByRole("alert").textContent]).toEqual([
    "ten",
    "Guess a whole number from 1 to 100.",
  ]);
  expect(play).not.toHaveBeenCalled();
});

test("after a refusal the next digit begins a new number", async () => {
  const { play } = show();
  await press("3", "0", "Guess");
  expect(screen.getByRole("alert").textContent).toBe("30 has been guessed. Try another number.");
  expect(play).not.toHaveBeenCalled();
  await press("5", "5");
  expect(guessBox().value).toBe("55");
});

test.each([
  ["Ben left the game.", { other: { kind: "left", name: "Ben" } }],
  ["Ben has been away for over a minute.", { other: { ...BEN, awayFor: 61_000 } }],
  [
    "Your game ID ran out while you were away.",
    { other: { kind: "open" }, room: { table: undefined } },
  ],
])("%s offers a new guest or the lobby", async (message, situation) => {
  const { toLobby, toNewGuest } = show(situation);
  expect(screen.getByRole("alert").textContent).toBe(message);
  await press("Wait for a new guest", "Go to the lobby");
  expect(toNewGuest).toHaveBeenCalledWith({ started: true });
  expect(toLobby).toHaveBeenCalledOnce();
});

const GONE = { other: { ...BEN, awayFor: 61_000 } };

test.each([
  ["an absence", GONE],
  ["the other's request", { room: { rematch: { kind: "asked", by: [1] } } }],
  ["one's own request", { room: { rematch: { kind: "asked", by: [0] } } }],
])("a question about %s leaves the number pad free", async (_, situation) => {
  const { play } = show(situation);
  await press("4", "7", "Guess");
  expect([play.mock.calls, screen.getAllByRole("alert").length]).toEqual([[[{ guess: 47 }]], 1]);
});

test("Keep waiting puts the question away, until the other player's next absence", async () => {
  const { moveOn } = show(GONE);
  await press("Keep waiting");
  moveOn({ other: { ...BEN, awayFor: 200_000 }, guesses: GUESSES.slice(0, 1) });
  expect([screen.queryByRole("alert"), status()]).toEqual([
    null,
    expect.stringContaining("Ben is away."),
  ]);
  moveOn({});
  moveOn(GONE);
  expect(screen.getByRole("alert").textContent).toBe("Ben has been away for over a minute.");
});

test("a page with no connection does not say how long the other player has been away", () => {
  show({ ...GONE, online: false });
  expect(screen.queryByRole("alert")).toBeNull();
});

test.each([
  ["Back to LOBBY", "Ben", "Leave the game", "toLobby", BEN],
  ["Back to LOBBY", "Sparky", "Leave the game", "toLobby", SPARKY],
  ["NEW GAME", "Sparky", "Start over", "again", SPARKY],
])("%s asks before it ends a game against %s", async (name, _, yes, action, other) => {
  const shown = show({ other });
  await press(name, "Keep playing");
  expect(shown[action]).not.toHaveBeenCalled();
  await press(name, yes);
  expect(shown[action]).toHaveBeenCalledOnce();
});

test("after a game, Back to LOBBY and NEW GAME have nothing to ask", async () => {
  const { toLobby, again } = show({ ...ended(10), other: SPARKY });
  await press("NEW GAME", "Back to LOBBY");
  expect([again, toLobby].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test("the other player's NEW GAME leaves this one their result, and says so to both", async () => {
  const previous = { table: snapshotOf(ended(28)).table, keptFor: [0] };
  const next = { guesses: [], table: { id: "next" }, room: { previous, seat: 0 } };
  const ann = show(next);
  expect([ann.mode(), document.title]).toEqual([
    "celebration",
    expect.stringContaining("Your turn!"),
  ]);
  expect(status()).toContain("Ben has started a new game. Press NEW GAME to join it.");
  await press("Review the game");
  expect((await screen.findByRole("dialog")).textContent).toContain("28");
  ann.unmount();

  show({ ...next, guesses: GUESSES, seat: 1, room: { previous, seat: 1 } });
  expect(status()).toContain("Ann has not joined the new game yet.");
});

test("a tap meant for the number pad cannot answer a question", () => {
  vi.useFakeTimers();
  show({ room: { rematch: { kind: "asked", by: [1] } } });
  expect(button("Agree").closest("fieldset").disabled).toBe(true);
});

test("a request for a new game can be agreed to or declined", async () => {
  const { again, decline } = show({ room: { rematch: { kind: "asked", by: [1] } } });
  await press("Agree", "Keep playing");
  expect([again, decline].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test("agreeing to a new game that the server refuses says why", async () => {
  const { again } = show({ room: { rematch: { kind: "asked", by: [1] } } });
  again.mockResolvedValueOnce(refuse("too-many"));
  await press("Agree");
  await screen.findByText(/try again in a minute/);
});

test.each([
  ["Reconnecting…", { online: false }],
  ["Ben wants to finish this game. Your turn!", { room: { rematch: { kind: "declined", by: 1 } } }],
  ["Ben is away.", { other: { ...BEN, awayFor: 5000 }, guesses: GUESSES.slice(0, 1) }],
])("the status line says %j", (message, situation) => {
  show(situation);
  expect(status()).toContain(message);
});

test.each([
  [{ guesses: [] }, true],
  [{ guesses: GUESSES }, false],
  [{ guesses: [], room: { replays: 1 } }, false],
  [{ guesses: [], room: { isForGroup: true } }, false],
])("a host may send a guest away until their own first guess (%#)", (situation, offered) => {
  show(situation);
  expect(screen.queryByRole("button", { name: "Send Ben away" }) !== null).toBe(offered);
});

const sounds = () => playTones.mock.calls.flat();
const FIRST_ONLY = GUESSES.slice(0, 1);
const LINE_ON = { room: { switches: ["number-line"] } };

test("the tab says only once that it is your turn", () => {
  turnsInTitle.set("here");
  onTestFinished(() => turnsInTitle.set(0));
  show({ guesses: GUESSES });
  expect(document.title.match(/Your turn/g)).toHaveLength(1);
});

test("a verdict sounds once, and the tab and a chime say that it is your turn", () => {
  const { moveOn } = show({ guesses: FIRST_ONLY });
  expect([document.title, sounds()]).toEqual(["Number Warmer · Rumpus", []]);
  moveOn({});
  moveOn({ guesses: structuredClone(GUESSES) });
  expect(document.title).toContain("Your turn!");
  expect(sounds()).toEqual([verdictSound("WARMER", 0.45), TURN_SOUND]);
  moveOn({ guesses: [...GUESSES, { seat: 0, number: 90, verdict: "COLDER" }] });
  expect(document.title).toBe("Number Warmer · Rumpus");
});

test("nothing gives away the coin while it spins", () => {
  vi.useFakeTimers();
  show({ guesses: [] });
  expect([document.title, button("Guess").disabled]).toEqual(["Number Warmer · Rumpus", true]);
  act(() => vi.advanceTimersByTime(1300));
  expect([document.title.includes("Your turn!"), button("Guess").disabled]).toEqual([true, false]);
});

test("digits and Enter work wherever the focus is", async () => {
  const { play } = show();
  button("How to play").focus();
  await userEvent.keyboard("47{Enter}");
  expect(play.mock.calls).toEqual([[{ guess: 47 }]]);
});

test("Enter out of turn is answered, and keeps what was typed", async () => {
  const { play } = show({ guesses: FIRST_ONLY });
  await userEvent.keyboard("47{Enter}");
  expect([screen.getByRole("alert").textContent, guessBox().value]).toEqual([
    "It is not your turn yet.",
    "47",
  ]);
  expect(play).not.toHaveBeenCalled();
});

test.each([
  ["the same turn", {}, "4"],
  ["the other seat", { seat: 1 }, ""],
  ["another game", { table: { id: "next" } }, ""],
  ["a later turn", { guesses: [...GUESSES, { seat: 0, number: 4, verdict: "COLDER" }] }, ""],
])("a half-typed guess, after a reload into %s", async (_, situation, kept) => {
  const { unmount } = show();
  await press("4");
  unmount();
  show(situation);
  expect(guessBox().value).toBe(kept);
});

test("the host's number line is remembered for a new room, and forced on no other", async () => {
  const first = show();
  await userEvent.click(screen.getByRole("switch", { name: "Number line" }));
  first.unmount();
  const turned = [{}, { room: { switches: [] } }, { seat: 1 }].map((next) => show(next).setSwitch);
  expect([first.setSwitch, ...turned].map(({ mock }) => mock.calls)).toEqual([
    [["number-line", true]],
    [["number-line", true]],
    [],
    [],
  ]);
});

test("the guest sees the number line, and is told until the next guess", async () => {
  const { moveOn } = show({ seat: 1, guesses: FIRST_ONLY });
  moveOn({ guesses: FIRST_ONLY, ...LINE_ON });
  await screen.findByText(/^Still possible/);
  expect([status(), screen.queryByRole("switch")]).toEqual([
    expect.stringContaining("Ann turned the number line on."),
    null,
  ]);
  moveOn(LINE_ON);
  expect(status()).not.toContain("number line");
});

test("a win throws confetti and rolls the winner's counter on", async () => {
  const { moveOn } = show({ guesses: FIRST_ONLY });
  moveOn(ended(10, 0));
  await waitFor(() => expect(throwConfetti).toHaveBeenCalled());
  const counters = [...document.querySelectorAll("[data-ticks]")];
  expect(counters.map(({ dataset }) => dataset.ticks)).toEqual(["true", "false"]);
});

test.each([
  [28, "So close! Your 28 was only 2 away."],
  [90, "Good game! The next one could be yours."],
  [undefined, "First try! Nobody could have stopped that."],
])("a loss after guessing %s is met kindly", (first, words) => {
  show({ guesses: [] }).moveOn(ended(first));
  expect(screen.queryByText(words)).not.toBeNull();
  expect(sounds().at(-1)).toBe(LOSS_SOUND);
});

test("a near miss of a tricky number says where it stood then, not where it ended", () => {
  const end = ended(30);
  show({ ...end, view: { tricky: true, revealed: { ...end.view.revealed, path: [31, 30] } } });
  expect(screen.queryByText("So close! When you guessed 30, it was at 31.")).not.toBeNull();
});

test("a win by Sparky's guess is not credited to the model that it stood in for", async () => {
  const end = ended(10);
  const remark = { code: "sparky-stood-in", data: { because: "no-answer", guess: 30 } };
  const other = { kind: "bot", name: "claude", bot: "claude:fr" };
  show({ ...end, other, room: { said: { seat: 1, sequence: 2, remark } } });
  expect((await screen.findByRole("heading", { level: 2 })).textContent).toBe(
    "Sparky got it for claude!",
  );
});

const CLAUDE = { kind: "bot", name: "claude", bot: "claude" };
const SPARKY_PLAYED_TURN_2 = { standInMoves: [{ seat: 1, sequence: 2 }] };

test("a screen reader is told that Sparky made the model's guess", () => {
  show({ other: CLAUDE, table: SPARKY_PLAYED_TURN_2 });
  expect(document.body.textContent).toContain("Sparky guessed 30 for claude: WARMER.");
});

test("a turn that Sparky played earlier shows in the history, the ending and the tally", async () => {
  const guesses = [
    ...GUESSES,
    { seat: 0, number: 50, verdict: "COLDER" },
    { seat: 1, number: 33, verdict: "CORRECT" },
  ];
  show({
    other: CLAUDE,
    guesses,
    table: { ...SPARKY_PLAYED_TURN_2, waitingFor: [], outcome: { winners: [1] } },
    view: { revealed: { path: [33, 33, 33, 33] } },
    room: { tally: [0, 3], standInWins: [0, 1] },
  });
  expect((await screen.findByRole("heading", { level: 2 })).textContent).toBe(
    "claude got it, with Sparky’s help!",
  );
  const rows = within(screen.getByRole("table", { name: "Guess history" })).getAllByRole("row");
  expect(rows.slice(1).map((row) => row.firstChild.textContent)).toEqual([
    "Ann",
    "Sparky for claude",
    "Ann",
    "claude",
  ]);
  expect(screen.getByRole("list", { name: "Players" }).textContent).toContain(
    "claude2 wins +1 with Sparky",
  );
});

test("when the pad goes with the game's end, its focus goes to the ending", () => {
  const { moveOn } = show();
  button("7").focus();
  moveOn(ended(10));
  expect(document.activeElement).toBe(screen.getByRole("group", { name: "Game over" }));
});

test("NEW GAME takes the guess box's place, and a second Enter or tap does not press it", async () => {
  const { moveOn, again } = show({ guesses: FIRST_ONLY });
  guessBox().focus();
  vi.useFakeTimers();
  moveOn(ended(10, 0));
  expect([screen.queryByRole("textbox"), button("NEW GAME").disabled]).toEqual([null, true]);
  act(() => vi.advanceTimersByTime(700));
  vi.useRealTimers();
  await userEvent.keyboard("{Enter}");
  expect(again).not.toHaveBeenCalled();
  await userEvent.click(button("NEW GAME"));
  expect(again).toHaveBeenCalledOnce();
});

test("a player with no name is called You", () => {
  show({ guesses: FIRST_ONLY, room: { places: [{ ...ANN, name: "" }, SPARKY] } });
  expect(status()).toContain("You guessed 10: FIRST GUESS.");
  expect(screen.getByRole("list", { name: "Players" }).textContent).toMatch(/^You0 wins Sparky/);
});

test("the review stays open when the other player starts the next game", async () => {
  const { moveOn } = show(ended(28));
  await press("Review the game");
  await screen.findByRole("dialog");
  moveOn({ guesses: [], table: { id: "next" } });
  expect(screen.queryByRole("dialog")).not.toBeNull();
});

test("the sky follows the verdicts", () => {
  const { moveOn } = show({ guesses: FIRST_ONLY });
  const sky = () => Number(screen.getByRole("main").style.getPropertyValue("--warmth"));
  const colder = [...GUESSES, { seat: 0, number: 90, verdict: "COLDER" }];
  const skies = [FIRST_ONLY, GUESSES, colder].map((guesses) => {
    moveOn({ guesses });
    return sky();
  });
  expect(skies).toEqual([0, 0.45, -0.45]);
});

test.each([true, false])("a guest is shown whether the number is tricky (%s)", (tricky) => {
  show({ seat: 1, view: { tricky } });
  expect(screen.queryByText("Tricky number") !== null).toBe(tricky);
});

test("a guest who waits for the host can read what the verdicts mean", () => {
  show({ seat: 1, room: { table: undefined } });
  expect(screen.getByRole("heading", { level: 2 }).textContent).toBe("Waiting for Ann to start");
  expect(screen.getAllByRole("term").map((term) => term.textContent)).toEqual([
    "WARMER",
    "COLDER",
    "SAME",
  ]);
});
