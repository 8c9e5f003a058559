import { describe, expect, test } from "vitest";
import { afterMoves, passTurn, position, refusalOf } from "../testing/position.ts";
import { number8 } from "./game.ts";
import { layMove } from "./moves.ts";

const READY = { type: "ready" };
const DOWN = [["set R5 G5 B5"], ["set R6 G6 B6"], []];
const goOut = (more) =>
  afterMoves(position({ hands: ["R1", "R2 R10", "W S"], laid: DOWN, drawn: true, ...more }), {
    type: "discard",
    card: "red-1-1",
  });

describe("the end of a round", () => {
  test("moves on those who laid down, and leaves the others to try again", () => {
    expect(goOut().standings.map(({ completed }) => completed)).toEqual([1, 1, 0]);
  });

  test("counts the cards left in hand only under Keep score", () => {
    const scores = (state) => state.standings.map(({ score }) => score);
    expect(scores(goOut())).toEqual([0, 0, 0]);
    expect(scores(goOut({ keepScore: true, scores: [5, 5, 5] }))).toEqual([5, 20, 45]);
  });

  test("waits for every seat to be ready, once each", () => {
    const state = afterMoves(goOut(), READY);
    expect(number8.waitingFor(state)).toEqual([1, 2]);
    expect(refusalOf(state, READY, 0)).toBe("already-ready");
    expect(refusalOf(state, { type: "draw", from: "deck" }, 1)).toBe("round-over");
  });

  test("is followed by a deal that starts one seat on", () => {
    const next = afterMoves(goOut(), READY, READY, READY);
    expect(next).toMatchObject({ roundNumber: 2, round: { order: [1, 2, 0], laid: [[], [], []] } });
    expect(refusalOf(next, READY)).toBe("round-not-over");
  });
});

describe("the last phase", () => {
  function layLastPhase(keepScore) {
    const hands = ["R1 G1 B1 Y1 W R4 R5 R6 S", "B9"];
    const state = position({ hands, completed: [7, 7], drawn: true, keepScore });
    const [hand] = state.round.hands;
    return afterMoves(state, layMove([hand.slice(0, 5), hand.slice(5, 8)]));
  }

  test("wins as soon as it is laid down", () => {
    const state = layLastPhase(false);
    expect(number8.outcome(state)).toEqual({ winners: [0] });
    expect(number8.waitingFor(state)).toEqual([]);
    expect(refusalOf(state, { type: "undo" })).toBe("game-over");
  });

  test("is played out under Keep score", () => {
    expect(layLastPhase(true).stage.kind).toBe("playing");
  });

  test("goes to the lowest total among those who finished it", () => {
    const state = goOut({ keepScore: true, completed: [7, 7, 7], scores: [100, 80, 0] });
    expect(number8.outcome(state)).toEqual({ winners: [1] });
  });
});

describe("a tie under Keep score", () => {
  const tie = goOut({ keepScore: true, completed: [7, 7, 7], scores: [100, 85, 0] });
  const replay = afterMoves(tie, READY, READY, READY);

  test("is replayed by the tied players alone", () => {
    expect(replay.round.order).toEqual([1, 0]);
    expect(replay.round.hands.map((hand) => hand.length)).toEqual([10, 10, 0]);
  });

  test("is won by the first to go out", () => {
    const { round } = position({ hands: ["R2", "R1", ""], laid: DOWN, turn: 1, drawn: true });
    const state = afterMoves({ ...replay, round }, { type: "discard", card: "red-1-1" });
    expect(number8.outcome(state)).toEqual({ winners: [1] });
  });

  test("is replayed again if nobody goes out", () => {
    let state = replay;
    while (state.stage.kind === "playing") state = passTurn(state);
    expect(afterMoves(state, READY, READY, READY).round.order).toEqual([0, 1]);
  });
});
