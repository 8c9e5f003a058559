import { act, render, screen, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { number8 } from "../../rules/game.ts";
import { QUICK_PHASES } from "../../rules/phases.ts";
import { dealNextRound } from "../../rules/state.ts";
import { afterMoves, passTurn, phase, position } from "../../testing/position.ts";
import { crowdedTable, roomAt } from "../../testing/room.ts";
import { Tv } from "./Tv.tsx";

beforeEach(() => {
  vi.useFakeTimers();
});

/** A watcher's screen. `change` takes any of a snapshot's fields, or a `state` and its table's `id`. */
function watch(state, more = {}) {
  const places = state && roomAt(state, 6).places;
  let room = { state, id: "table", sequence: 0, places, held: [], replays: 0, ...more };

  function tv() {
    const { state, id, sequence } = room;
    const table = state && {
      id,
      sequence,
      seedHash: "0000",
      view: number8.view(state),
      waitingFor: number8.waitingFor(state),
      outcome: number8.outcome(state),
    };
    return <Tv online snapshot={{ ...room, table }} />;
  }

  function change(changes) {
    room = { ...room, sequence: room.sequence + 1, ...changes };
    act(() => rerender(tv()));
  }

  const { rerender } = render(tv());
  return {
    change,
    state: () => room.state,
    reseat: (seat, place) => change({ places: room.places.with(seat, place) }),
    play(...moves) {
      for (const move of moves) change({ state: afterMoves(room.state, move) });
    },
  };
}

/** A second at a time, so that a timer which an earlier one leads to is also run. */
function wait(seconds) {
  for (let second = 0; second < seconds; second++) act(() => vi.advanceTimersByTime(1000));
}

const heading = () => screen.getByRole("heading", { level: 1 }).textContent.trim();
const itemsOf = (name) => within(screen.getByRole("list", { name })).getAllByRole("listitem");
const textsOf = (name) => itemsOf(name).map(({ textContent }) => textContent);
const seat = (index) => within(itemsOf("Players")[index]);
const pictures = (scope) => scope.getAllByRole("img").map((img) => img.getAttribute("aria-label"));
const banner = () => document.querySelector("[data-moment]")?.textContent;
const announced = () => document.querySelector("p[aria-live]").textContent;

const DRAW = { type: "draw", from: "deck" };
const LAY = {
  type: "lay",
  groups: [
    ["red-1-1", "green-1-1", "blue-1-1"],
    ["red-2-1", "green-2-1", "blue-2-1"],
  ],
};
const GO_OUT = { type: "discard", card: "yellow-9-1" };
const aboutToLay = (more) =>
  position({ hands: ["R1 G1 B1 R2 G2 B2", "R5 W", "G5 S"], deck: "Y9", ...more });

test("the lobby shows who has sat down, the empty seats, the house rules and how to join", () => {
  const open = { kind: "open" };
  const tv = watch(undefined, {
    places: [{ kind: "person", name: "Ann" }, ...Array(5).fill(open)],
    terms: { keepScore: true, phases: QUICK_PHASES },
    pace: "relaxed",
    invite: "invite",
    tableCode: "BKR7TM",
  });
  screen.getByText("Waiting for players");
  screen.getByRole("img", { name: /QR/ });
  expect(screen.getByLabelText("Table code").textContent).toBe("BKR7TM");
  expect(textsOf("House rules")).toEqual([
    expect.stringContaining("3 phases"),
    "Keeping score",
    expect.stringMatching(/^Relaxed/),
  ]);

  tv.reseat(1, { kind: "bot", name: "Moe", bot: "easy:moe" });
  expect(textsOf("Players")).toEqual(["Ann", "MoeBot", ...Array(4).fill("Empty seat")]);
  screen.getByText("Waiting for Ann to deal.");

  for (const each of [2, 3, 4, 5]) tv.reseat(each, { kind: "person", name: `Guest ${each}` });
  screen.getByText("Every seat is taken!");
  expect(screen.queryByLabelText("Table code")).toBeNull();
});

test("each seat shows its cards, phase, score and groups, and there is nothing to press", () => {
  watch(crowdedTable());
  expect(pictures(seat(0))).toEqual(["11 cards", "5 of 8 phases done", "set of 4 + run of 4"]);
  expect(pictures(seat(1))).toEqual([
    "2 cards",
    "2 of 8 phases done",
    "Ben’s run from 2 to 11",
    "Ben’s set of 4s, 6 cards",
  ]);
  seat(1).getByText("Phase 2");
  seat(1).getByText("240 pts");
  expect(itemsOf("Players")[1].querySelectorAll("[data-card]")).toHaveLength(16);
  screen.getByRole("img", { name: "Discard pile, blue 12 on top" });
  expect(screen.queryByRole("button")).toBeNull();
});

test("those who sit out a tie-break hold no cards", () => {
  watch(dealNextRound({ ...aboutToLay({ completed: [8, 3, 8] }), tied: [0, 2] }));
  expect(heading()).toBe("Tie-break");
  seat(1).getByText("Sitting out");
  expect(pictures(seat(1))).toEqual(["3 of 8 phases done"]);
  seat(2).getByRole("img", { name: "10 cards" });
});

test("it shows and announces whose turn it is, the step, and what just happened", () => {
  const tv = watch(aboutToLay());
  const step = () => screen.getByRole("listitem", { current: "step" }).textContent;
  expect(step()).toBe("Draw");
  tv.play(DRAW);
  expect(step()).toBe("Play and discard");
  tv.play(GO_OUT);
  within(screen.getByRole("listitem", { current: true })).getByText("Ben");
  screen.getByText("Ann drew and threw yellow 9.");
  expect(announced()).toBe("Ann drew and threw yellow 9. Ben’s turn");
});

test("it marks bots, stand-ins and those who are away, and shows a reaction for a while", () => {
  const tv = watch(aboutToLay());
  tv.reseat(0, { kind: "person", name: "Ann", awayFor: 9000 });
  tv.reseat(1, { kind: "person", name: "Ben", standIn: true, reaction: { code: "nice", at: 1 } });
  tv.reseat(2, { kind: "bot", name: "Moe", bot: "easy:moe" });
  seat(0).getByRole("img", { name: "Ann is away" });
  seat(1).getByRole("img", { name: "A bot is playing until Ben is back" });
  seat(2).getByText("Bot");
  seat(1).getByText("Nice one!");
  wait(5);
  expect(screen.queryByText("Nice one!")).toBeNull();
});

test("a moment gives way to the next, and the last goes by itself", () => {
  const tv = watch(aboutToLay({ hands: ["R1 G1 B1 R2 G2 B2 S", "R5 W", "G5 G6"] }));
  tv.play(DRAW, LAY);
  expect(banner()).toBe("Ann laid down!Steamed Hams");
  screen.getByText("“Steamed hams!”");
  tv.play({ type: "discard", card: "skip-1", target: 1 });
  expect(banner()).toBe("Ann throws a Skip at Ben!");
  seat(1).getByText("Skipped");
  wait(3);
  expect(banner()).toBeUndefined();

  tv.change({ state: passTurn(tv.state()) });
  expect(screen.queryByText("Skipped")).toBeNull();
});

test("what happened during a lost connection is shown as it stands, and is not played back", () => {
  const tv = watch(aboutToLay({ hands: ["R1 G1 B1 R2 G2 B2 R8", "R5 W", "G5 G6"], deck: "Y9 Y8" }));
  tv.change({ state: passTurn(afterMoves(tv.state(), DRAW, LAY, GO_OUT)), sequence: 5 });
  seat(0).getByRole("img", { name: "Ann’s set of 1s, 3 cards" });
  expect(banner()).toBeUndefined();
  expect(screen.queryByText("“Steamed hams!”")).toBeNull();
});

test("a round's twist is announced at the deal, and stays on the table", () => {
  const tv = watch(undefined, { places: roomAt(aboutToLay()).places, terms: {} });
  const { round, ...state } = aboutToLay({ twist: "snow-day" });
  const events = [{ type: "turned-up", card: round.discards[0] }];
  tv.change({ state: { ...state, round: { ...round, events } } });
  expect(banner()).toBe("Snow DaySkips skip nobody.");
  wait(6);
  expect([banner(), heading()]).toEqual([undefined, "Round 1 Snow Day"]);
});

test("a Live table's summary waits for the players, and gives way once they play on", () => {
  const tv = watch(aboutToLay({ keepScore: true }));
  tv.play(DRAW, LAY, GO_OUT);
  expect([banner(), announced()]).toEqual(["Ann went out!", "Ann went out!"]);
  wait(3);
  expect(textsOf("Standings")).toEqual([
    expect.stringMatching(/^AnnOn to phase 2.*0 pts\+0$/),
    expect.stringMatching(/^ChristopherStays on phase 1.*20 pts\+20$/),
    expect.stringMatching(/^BenStays on phase 1.*30 pts\+30$/),
  ]);
  screen.getByText("Waiting for 3 players");
  tv.play({ type: "ready" }, { type: "ready" });
  screen.getByText("Waiting for Christopher");
  tv.play({ type: "ready" });
  expect(heading()).toBe("Ann went out!");
  tv.play(DRAW);
  expect(heading()).toBe("Round 2");
});

test("a Relaxed table's summary has its time although play has gone on, and then moves on", () => {
  const tv = watch(aboutToLay(), { pace: "relaxed" });
  tv.play(DRAW, LAY, GO_OUT);
  wait(2);
  tv.change({ state: afterMoves(dealNextRound(tv.state()), DRAW) });
  wait(6);
  expect(heading()).toBe("Ann went out!");
  screen.getByText("The next round is coming up.");
  wait(3);
  expect(heading()).toBe("Round 2");
  screen.getByText("Ben drew.", { ignore: "[aria-live]" });
});

test("the winner tops the podium, those who are level share a step, and a rematch is followed", () => {
  const tv = watch(aboutToLay({ phases: [phase("s3 s3")] }));
  tv.play(DRAW, LAY);
  wait(30);
  expect([heading(), announced()]).toEqual(["Ann wins!", "Ann wins!"]);
  expect(textsOf("Standings").map((text) => text.trim())).toEqual([
    "1AnnFinished every phase",
    "2BenReached phase 1",
    "2ChristopherReached phase 1",
  ]);
  tv.change({ rematch: { kind: "asked", by: [1] } });
  screen.getByText("Rematch? 1 of 3 said yes.");

  tv.change({ id: "rematch", state: aboutToLay(), rematch: undefined, replays: 1, sequence: 0 });
  expect(heading()).toBe("Round 1");
  tv.change({ state: aboutToLay({ phases: [phase("s3 s3")] }), tally: [2, 0, 0] });
  tv.play(DRAW, LAY);
  wait(3);
  expect(textsOf("Standings")[0]).toContain("2 wins");
});
