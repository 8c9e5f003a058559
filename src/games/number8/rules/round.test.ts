import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import {
  afterMoves,
  afterStalling,
  cards,
  faces,
  passTurn,
  position,
} from "../testing/position.ts";
import { PACK } from "./cards.ts";
import { countEvents, eventsSince, MOST_EVENTS } from "./round.ts";
import { dealNextRound, startGame } from "./state.ts";
import { makeView } from "./view.ts";

const OPTIONS = { keepScore: false, undo: false };
const TAKE = { type: "draw", from: "discard" };

function turningUp(face) {
  const pack = [...PACK];
  const [card] = cards(face, pack);
  return startGame(OPTIONS, 3, hashText("deal"), { pack: pack.toSpliced(30, 0, card) });
}

test.for([2, 3, 4, 5, 6])("%i players get ten cards each, and one card is turned up", (seats) => {
  const { round } = startGame(OPTIONS, seats, hashText("deal"));
  expect(round.hands.map((hand) => hand.length)).toEqual(Array(seats).fill(10));
  expect([round.discards.length, round.deck.length]).toEqual([1, 107 - 10 * seats]);
});

test.for([1, 7])("a table of %i cannot be dealt", (seats) => {
  expect(() => startGame(OPTIONS, seats, hashText("deal"))).toThrow(RangeError);
});

test("a round can be dealt from a given order", () => {
  expect(faces(turningUp("W").round.hands[0])).toBe("R1 R1 R2 R2 R3 R3 R4 R4 R5 R5");
});

test("a turned-up Wild may be taken", () => {
  expect(afterMoves(turningUp("W"), TAKE).round.hands[0].at(-1).kind).toBe("wild");
});

test("a turned-up Skip costs the first player their turn", () => {
  const { round } = turningUp("S");
  expect(round.turn).toEqual({ step: "draw", seat: 1 });
  expect(round.events.at(-1)).toEqual({ type: "skipped", seat: 0 });
});

test("the round ends with nobody out when the draw pile runs out a third time", () => {
  let state = position({ hands: ["R1", "B1"] });
  while (state.stage.kind === "playing") state = passTurn(state);
  const count = (type) => state.round.events.filter((event) => event.type === type).length;
  expect(state.stage.summary.ending).toEqual({ kind: "deck-ran-out" });
  expect([count("refilled"), count("drew")]).toEqual([2, 3 * 105]);
});

test("a draw from the draw pile, or a hit, starts the three idle circuits afresh", () => {
  const start = position({ hands: ["R1 R2", "B1"], laid: [["set G1 G1 Y1"]], discards: "G9" });
  const throwBack = { type: "discard", card: "green-9-1" };
  const idle = afterMoves(start, TAKE, throwBack, TAKE, throwBack);
  const hit = { type: "hit", card: "red-1-1", owner: 0, group: 0 };
  expect(idle.round.idleTurns).toBe(2);
  expect(passTurn(idle).round.idleTurns).toBe(0);
  expect(afterMoves(idle, TAKE, hit, throwBack).round.idleTurns).toBe(0);
  expect(afterMoves(idle, TAKE, hit, { type: "undo" }, throwBack).round.idleTurns).toBe(3);
});

const dealt = startGame({ keepScore: false, undo: false }, 6, hashText("stall"));

test("six players who stall to the end of a round leave a small state and a small view", () => {
  const stalled = afterStalling(dealt);
  expect(stalled.round.ending).toEqual({ kind: "deck-ran-out" });
  expect(countEvents(stalled.round)).toBeGreaterThan(4000);
  expect(JSON.stringify(stalled).length).toBeLessThan(80_000);
  expect(JSON.stringify(makeView(stalled, 0)).length).toBeLessThan(80_000);
  expect(stalled.round.events[0]).toEqual(dealt.round.events[0]);
  expect(dealNextRound(stalled).round.omittedEvents).toBeUndefined();
});

test("a full log still tells what is new", () => {
  const before = afterStalling(dealt, 1000).round;
  const after = afterStalling(dealt, 1002).round;
  const news = eventsSince(after, countEvents(before));
  expect(news.map(({ type }) => type)).toEqual(["took", "threw"]);
  expect(eventsSince(after, 1)).toEqual(after.events.slice(1));
});

test("a round stored with all its events looks and plays like one that was trimmed as it went", () => {
  const full = afterStalling(dealt, MOST_EVENTS - 1);
  const trimmed = afterStalling(full, 50);
  const { omittedEvents, ...round } = trimmed.round;
  const events = [...full.round.events, ...round.events.slice(-omittedEvents)];
  const stored = { ...trimmed, round: { ...round, events } };
  expect(full.round.omittedEvents).toBeUndefined();
  expect(JSON.stringify(makeView(stored, 0))).toBe(JSON.stringify(makeView(trimmed, 0)));
  expect(afterStalling(stored, 1)).toEqual(afterStalling(trimmed, 1));
});
