import { describe, expect, test } from "vitest";
import { layMove } from "../rules/moves.ts";
import { afterMoves, cards, passTurn, phase, position } from "../testing/position.ts";
import { countFor, isDone } from "./feats.ts";
import { factsOfGame } from "./game.ts";

const DRAW = { type: "draw", from: "deck" };
const TAKE = { type: "draw", from: "discard" };
const UNDO = { type: "undo" };
const lay = (...rows) => layMove(rows.map((row) => cards(row)));
const discard = (card, target) => ({ type: "discard", card: cards(card)[0].id, target });
const hit = (card, owner) => ({ type: "hit", card: cards(card)[0].id, owner, group: 0 });

const factsOf = (state, earlier = []) => factsOfGame({ ...state, tour: { earlier } });
const done = (state, kind, more) => isDone({ kind, ...more }, factsOf(state));

const SETS = lay("R8 G8 B8", "R5 G5 B5");
const table = (more) =>
  position({
    hands: ["R8 G8 B8 R5 G5 B5 W Y8 R1 S", "R2 G3 B4"],
    deck: "G11 B11 R12 G12",
    ...more,
  });

describe("a lay-down", () => {
  test("counts only once its turn is over", () => {
    const laid = afterMoves(table(), DRAW, SETS);
    expect(done(laid, "no-wilds")).toBe(false);
    const over = afterMoves(laid, discard("R1"));
    for (const kind of ["no-wilds", "no-takes", "lay-eight", "lay-first"]) {
      expect(done(over, kind), kind).toBe(true);
    }
    expect([6, 7].map((cards) => done(over, "big-lay", { cards }))).toEqual([true, false]);
  });

  test("that is taken back earns nothing", () => {
    const state = afterMoves(table(), DRAW, SETS, UNDO, lay("R8 G8 B8", "R5 G5 W"), discard("R1"));
    expect(done(state, "no-wilds")).toBe(false);
    expect(done(afterMoves(table(), DRAW, SETS, UNDO, discard("R1")), "lay-first")).toBe(false);
  });

  test("is not the first if a rival was down before it", () => {
    const start = table({ hands: ["R8 G8 B8 R5 G5 B5 R1", "R2 G2 B2 R3 G3 B3 R9"], turn: 1 });
    const rivalDown = afterMoves(start, DRAW, lay("R2 G2 B2", "R3 G3 B3"), discard("R9"));
    expect(done(afterMoves(rivalDown, DRAW, SETS, discard("R1")), "lay-first")).toBe(false);
  });

  test("knows which of its cards came from the discard pile", () => {
    const start = table({ hands: ["R8 G8 B8 R5 G5 R1", "R2"], discards: "B5" });
    const state = afterMoves(start, TAKE, SETS, discard("R1"));
    expect([1, 2].map((cards) => done(state, "lay-taken", { cards }))).toEqual([true, false]);
    expect(done(start, "no-takes") || done(state, "no-takes")).toBe(false);
  });

  test("is timed in the player's own turns, of which a Skip takes none", () => {
    const start = table({ hands: ["R8 G8 B8 R5 G5 B5 R1", "S R2"] });
    const skipped = passTurn(afterMoves(passTurn(start), DRAW, discard("S")));
    const state = afterMoves(skipped, DRAW, SETS, discard("R1"));
    expect([1, 2].map((turns) => done(state, "quick-lay", { turns }))).toEqual([false, true]);
  });

  test("is not made quick or first by a round so long that its start is forgotten", () => {
    const { round, ...state } = afterMoves(table(), DRAW, SETS, discard("R1"));
    const long = { ...state, round: { ...round, omittedEvents: 40 } };
    expect(done(long, "quick-lay", { turns: 3 }) || done(long, "no-takes")).toBe(false);
    expect(done(long, "lay-first")).toBe(false);
  });
});

test("hits add up over the rounds, less those taken back", () => {
  const start = table({ laid: [[], ["set Y1 G1 B1"]] });
  const moves = [DRAW, SETS, hit("Y8", 0), hit("W", 1), UNDO, hit("R1", 1), discard("S")];
  const { rounds } = factsOf(afterMoves(start, ...moves));
  const twice = factsOf(afterMoves(start, ...moves), rounds);
  expect(["hits", "hit-rivals", "skips"].map((kind) => countFor({ kind }, twice))).toEqual([
    4, 2, 2,
  ]);
  expect([4, 5].map((count) => isDone({ kind: "hits", count }, twice))).toEqual([true, false]);
});

test("a Skip that skips nobody is not counted", () => {
  const state = afterMoves(table({ twist: "snow-day" }), DRAW, discard("S"));
  expect(done(state, "skips", { count: 1 })).toBe(false);
});

test("going out is a swoop only in the turn of the lay-down", () => {
  const start = table({ hands: ["R8 G8 B8 R5 G5 B5", "R2"] });
  const atOnce = afterMoves(start, DRAW, SETS, discard("G11"));
  expect(["go-out", "swoop", "lay-alone"].filter((kind) => !done(atOnce, kind))).toEqual([]);

  const slow = table({ hands: ["R8 G8 B8 R5 G5 B5 R1", "R2"], deck: "G11 B11 Y8" });
  const down = passTurn(afterMoves(slow, DRAW, SETS, discard("G11")));
  expect(done(down, "lay-alone")).toBe(false);
  const out = afterMoves(down, DRAW, hit("Y8", 0), discard("R1"));
  expect([done(out, "go-out"), done(out, "swoop")]).toEqual([true, false]);
});

test("a score is judged when the game is over, whoever wins", () => {
  const start = table({
    hands: ["R1 R12", "R8 G8 B8 R5 G5 B5"],
    phases: [phase("s3 s3")],
    keepScore: true,
    turn: 1,
  });
  expect(done(start, "low-score", { points: 15 })).toBe(false);
  const lost = afterMoves(start, DRAW, SETS, discard("G11"));
  expect([10, 15].map((points) => done(lost, "low-score", { points }))).toEqual([false, true]);
  expect([done(lost, "win"), done(lost, "go-out")]).toEqual([false, false]);
});
