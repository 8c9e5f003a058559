import { describe, expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { afterMoves, cards, passTurn, position, refusalOf } from "../testing/position.ts";
import { isWild, PACK, without } from "./cards.ts";
import { number8 } from "./game.ts";
import { STANDARD_PHASES } from "./phases.ts";
import { dealRound } from "./round.ts";
import { dealNextRound } from "./state.ts";
import { phaseUnderTwist, TWISTS, twistOfRound } from "./twists.ts";
import { phaseOf, phasePlayed } from "./view.ts";

const TAKE = { type: "draw", from: "discard" };
const DRAW = { type: "draw", from: "deck" };
const SKIP = { type: "discard", card: "skip-1" };
const seeds = (count) => Array.from({ length: count }, (_, i) => hashText(`${i}`));
const setup = (seats, seed, twists = true) =>
  number8.setup({ keepScore: false, undo: true, twists }, seats, seed);

/** The round of a seed's game in which a twist first comes up. */
function dealtWith(twist, seats, seed) {
  let state = setup(seats, seed);
  while (state.round.twist !== twist) state = dealNextRound(state);
  return state;
}

describe("the order of events", () => {
  test("has all eight before any repeats, and none twice running", () => {
    for (const seed of seeds(30)) {
      const drawn = Array.from({ length: 24 }, (_, i) => twistOfRound(seed, i + 1));
      for (const from of [0, 8, 16]) {
        expect(drawn.slice(from, from + 8).toSorted()).toEqual(TWISTS.toSorted());
      }
      expect(drawn.filter((twist, i) => twist === drawn[i - 1])).toEqual([]);
    }
  });

  test("can begin with any of them", () => {
    expect(new Set(seeds(60).map((seed) => twistOfRound(seed, 1))).size).toBe(8);
  });

  test("shows in a view one round at a time", () => {
    const [seed] = seeds(1);
    const sent = JSON.stringify(number8.view(setup(2, seed), 0));
    expect(TWISTS.filter((twist) => sent.includes(twist))).toEqual([twistOfRound(seed, 1)]);
    expect(sent).not.toContain(seed);
  });

  test("leaves a game without events alone", () => {
    const { round } = dealNextRound(setup(2, seeds(1)[0], false));
    expect(round).not.toHaveProperty("twist");
    expect(round.hands[0].map(({ id }) => id).join(" ")).toBe(
      "red-10-1 skip-1 red-5-1 yellow-3-2 green-3-2 skip-2 blue-4-2 blue-4-1 wild-5 green-4-1",
    );
  });

  test("stops for a tie-break", () => {
    const { round } = dealNextRound({ ...setup(3, seeds(1)[0]), tied: [0, 2] });
    expect(round.twist).toBeUndefined();
  });
});

test("on Donut Day all six hands have a Wild", () => {
  for (const seed of seeds(20)) {
    const { hands } = dealtWith("donut-day", 6, seed).round;
    expect(hands.map((hand) => [hand.length, hand.some(isWild)])).toEqual(
      Array(6).fill([10, true]),
    );
  }
});

test("a meltdown deals twelve, for that round only", () => {
  const state = dealtWith("meltdown", 6, seeds(1)[0]);
  expect(state.round.hands.map((hand) => hand.length)).toEqual(Array(6).fill(12));
  expect(dealNextRound(state).round.hands[0]).toHaveLength(10);
});

describe("on a snow day", () => {
  test("a Skip names nobody, and still may not be taken", () => {
    const start = position({ hands: ["S R1", "B1", "G1"], drawn: true, twist: "snow-day" });
    expect(refusalOf(start, { ...SKIP, target: 1 })).toBe("cannot-be-skipped");
    const thrown = afterMoves(start, SKIP);
    expect(thrown.round.turn.seat).toBe(1);
    expect(refusalOf(thrown, TAKE)).toBe("skip-stays");
  });

  test("a turned-up Skip costs no turn", () => {
    const skip = cards("S");
    const pack = without(PACK, skip).toSpliced(20, 0, ...skip);
    const first = (twist) => dealRound({ seats: 2, order: [0, 1], pack, twist }).turn.seat;
    expect([first("snow-day"), first("garage-sale"), first(undefined)]).toEqual([0, 1, 1]);
  });
});

describe("at a garage sale", () => {
  const twist = "garage-sale";

  test("a Skip costs two turns, and then its target plays", () => {
    const start = position({ hands: ["S R1 R2", "B1 B2"], drawn: true, twist });
    const once = afterMoves(start, SKIP);
    const twice = passTurn(once);
    expect([once, twice, passTurn(twice)].map(({ round }) => round.turn.seat)).toEqual([0, 0, 1]);
  });

  test("a second Skip cannot shut out a player who still owes a turn", () => {
    const start = position({ hands: ["S S R1 R2", "B1 B2"], drawn: true, twist });
    const again = afterMoves(start, SKIP, DRAW, { type: "discard", card: "skip-2" });
    expect(passTurn(again).round.turn.seat).toBe(1);
  });

  test("a turned-up Skip costs two turns as well", () => {
    const skip = cards("S");
    const pack = without(PACK, skip).toSpliced(20, 0, ...skip);
    const round = dealRound({ seats: 2, order: [0, 1], pack, twist });
    expect([round.turn.seat, round.skipsWaiting]).toEqual([1, [0]]);
  });
});

test("in a blackout not even a Wild can be taken", () => {
  const start = position({ hands: ["R1", "B1"], discards: "W", twist: "blackout" });
  expect([refusalOf(start, TAKE), refusalOf(start, DRAW)]).toEqual(["discards-closed", undefined]);
});

describe("the monorail", () => {
  test("shortens the first of the biggest groups, but not a pair", () => {
    const sizes = STANDARD_PHASES.map((phase) =>
      phaseUnderTwist(phase, "monorail")
        .map(({ size }) => size)
        .join(""),
    );
    expect(sizes).toEqual(["23", "33", "7", "6", "222", "34", "34", "43"]);
  });

  test("lets the shorter phase down, and does not bend the next round's", () => {
    const wanted = { hands: ["R1 G1 R2 G2 B2", "B1"], drawn: true };
    const groups = [
      ["red-1-1", "green-1-1"],
      ["red-2-1", "green-2-1", "blue-2-1"],
    ];
    expect(refusalOf(position(wanted), { type: "lay", groups })).toBe("group-too-short");
    const out = afterMoves(position({ ...wanted, twist: "monorail" }), { type: "lay", groups });
    expect(phaseOf(number8.view(out, 0), 0)).toEqual(STANDARD_PHASES[1]);
  });
});

test("behind a spite fence a player hits only their own groups", () => {
  const laid = [["set R5 G5"], ["set B5 Y5"]];
  const start = position({ hands: ["R5 R1", "B1"], laid, drawn: true, twist: "spite-fence" });
  const on = (owner) => refusalOf(start, { type: "hit", card: "red-5-1", owner, group: 0 });
  expect([on(0), on(1)]).toEqual([undefined, "own-groups-only"]);
});

describe("the lottery", () => {
  const goOut = (completed) =>
    afterMoves(
      position({
        hands: ["R1", "B1"],
        laid: [["set R5 G5"], ["set B5 Y5"]],
        completed: [completed, 0],
        drawn: true,
        keepScore: true,
        twist: "lottery",
      }),
      { type: "discard", card: "red-1-1" },
    );

  test.for([
    [0, 2, "summary"],
    [5, 7, "summary"],
    [6, 7, "summary"],
    [7, 8, "over"],
  ])("takes whoever goes out from %i phases done to %i", ([before, after, stage]) => {
    const state = goOut(before);
    expect(state.standings).toEqual([
      { completed: after, score: 0 },
      { completed: 1, score: 5 },
    ]);
    expect(state.stage.kind).toBe(stage);
    expect(phasePlayed(number8.view(state), 0)).toBe(before);
  });
});
