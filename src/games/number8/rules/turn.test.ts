import { describe, expect, test } from "vitest";
import { afterMoves, faces, position, refusalOf } from "../testing/position.ts";

const SETS = "R1 G1 B1 R2 G2 B2";
const ONES = ["red-1-1", "green-1-1", "blue-1-1"];
const TWOS = ["red-2-1", "green-2-1", "blue-2-1"];
const LAY = { type: "lay", groups: [ONES, TWOS] };
const HIT = { type: "hit", card: "yellow-1-1", owner: 0, group: 0 };
const UNDO = { type: "undo" };
const holding = (hand, more) => position({ hands: [hand, "B9", "G9"], drawn: true, ...more });

describe("drawing", () => {
  test("comes before anything else", () => {
    const state = holding(`${SETS} Y1`, { drawn: false });
    for (const move of [LAY, HIT, { type: "discard", card: "red-1-1" }]) {
      expect(refusalOf(state, move)).toBe("draw-first");
    }
  });

  test("happens once a turn", () => {
    expect(refusalOf(holding("R1"), { type: "draw", from: "deck" })).toBe("already-drew");
  });

  test("is for the player whose turn it is", () => {
    const state = holding("R1", { drawn: false });
    expect(refusalOf(state, { type: "draw", from: "deck" }, 1)).toBe("not-your-turn");
  });
});

describe("laying down", () => {
  test.for([
    ["half a phase", [ONES], "whole-phase"],
    ["an extra group", [ONES, TWOS, ["yellow-1-1"]], "whole-phase"],
    ["one card twice", [ONES, ONES], "not-in-hand"],
    ["somebody else's card", [ONES, [...TWOS, "blue-9-1"]], "not-in-hand"],
    ["a short group", [ONES, TWOS.slice(1)], "group-too-short"],
  ])("refuses %s", ([, groups, code]) => {
    expect(refusalOf(holding(`${SETS} Y1`), { type: "lay", groups })).toBe(code);
  });

  test("two sets may share a number", () => {
    const lay = { type: "lay", groups: [ONES, ["red-1-2", "green-1-2", "blue-1-2"]] };
    expect(refusalOf(holding("R1 G1 B1 R1 G1 B1 S"), lay)).toBeUndefined();
  });

  test("happens once a round", () => {
    const state = holding(`${SETS} Y1`, { laid: [["set R5 G5 B5", "set R6 G6 B6"]] });
    expect(refusalOf(state, LAY)).toBe("already-laid");
  });

  test("all eleven cards goes out", () => {
    const more = ["red-1-2", "green-1-2", "blue-1-2", "yellow-1-1", "wild-1"];
    const lay = { type: "lay", groups: [[...ONES, ...more], TWOS] };
    const { stage } = afterMoves(holding(`${SETS} R1 G1 B1 Y1 W`), lay);
    expect(stage.summary.ending).toEqual({ kind: "went-out", seat: 0 });
  });
});

describe("hitting", () => {
  const theirs = { laid: [[], ["set R5 G5 B5"]] };
  const onTheirs = { type: "hit", card: "yellow-5-1", owner: 1, group: 0 };

  test("waits until the player has laid down, and then works on anyone's group", () => {
    const state = holding(`${SETS} Y5 S`, theirs);
    expect(refusalOf(state, onTheirs)).toBe("lay-down-first");
    expect(faces(afterMoves(state, LAY, onTheirs).round.laid[1][0].cards)).toBe("R5 G5 B5 Y5");
  });

  test("needs a group that is there", () => {
    expect(refusalOf(afterMoves(holding(`${SETS} Y5`), LAY), onTheirs)).toBe("no-such-group");
  });

  test("with the last card goes out", () => {
    const { stage } = afterMoves(holding(`${SETS} Y1`), LAY, HIT);
    expect(stage.summary.ending).toEqual({ kind: "went-out", seat: 0 });
  });
});

describe("undo", () => {
  test("takes back hits and the lay-down in turn, but never the draw", () => {
    const start = holding(`${SETS} Y1 R9`);
    const undone = afterMoves(start, LAY, HIT, UNDO, UNDO);
    expect({ ...undone.round, events: [] }).toEqual(start.round);
    expect(refusalOf(undone, UNDO)).toBe("nothing-to-undo");
  });

  test("ends with the turn", () => {
    const state = afterMoves(holding(`${SETS} Y1 R9`), LAY, { type: "discard", card: "red-9-1" });
    expect(refusalOf(state, UNDO)).toBe("nothing-to-undo");
  });

  test("is only for tables that allow it", () => {
    expect(refusalOf(afterMoves(holding(`${SETS} R9`, { undo: false }), LAY), UNDO)).toBe(
      "undo-is-off",
    );
  });
});

describe("a Skip", () => {
  const skip = (target) => ({ type: "discard", card: "skip-1", target });
  const waiting = (...skipsWaiting) => {
    const state = holding("S R1");
    return { ...state, round: { ...state.round, skipsWaiting } };
  };

  test("must name a player when there is a choice", () => {
    expect(refusalOf(waiting(), skip())).toBe("choose-target");
  });

  test("cannot name its own player, a stranger, or one with a Skip waiting", () => {
    for (const target of [0, 2, 5]) {
      expect(refusalOf(waiting(2), skip(target))).toBe("cannot-be-skipped");
    }
  });

  test("names the only player that it can", () => {
    expect(afterMoves(waiting(1), skip()).round.events[0]).toMatchObject({
      type: "threw",
      target: 2,
    });
  });

  test("is a plain discard when everyone else has one waiting", () => {
    const { round } = afterMoves(waiting(1, 2), skip());
    expect(round.events[0].target).toBeUndefined();
    expect(round.turn.seat).toBe(0);
  });

  test("names nobody when it goes out", () => {
    expect(afterMoves(holding("S"), skip()).stage.summary.ending.kind).toBe("went-out");
  });

  test("is the only card that names a player", () => {
    const move = { type: "discard", card: "red-1-1", target: 1 };
    expect(refusalOf(waiting(), move)).toBe("cannot-be-skipped");
  });
});
