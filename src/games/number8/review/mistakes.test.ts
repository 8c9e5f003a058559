import { describe, expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { advise, randomFor } from "../bots/advice.ts";
import { thinkEasy } from "../bots/easy.ts";
import { thinkHard } from "../bots/hard/hard.ts";
import { thinkMedium } from "../bots/medium.ts";
import { layMove } from "../rules/moves.ts";
import { startGame } from "../rules/state.ts";
import { makeView } from "../rules/view.ts";
import { playOut } from "../testing/journals.ts";
import { afterMoves, cards, phase, position } from "../testing/position.ts";
import { judge, playOf } from "./mistakes.ts";
import { roundsIn } from "./rounds.ts";
import { worstMistakes } from "./verdict.ts";

const DRAW = { type: "draw", from: "deck" };
const TAKE = { type: "draw", from: "discard" };
const id = (face) => cards(face)[0].id;
const discard = (face, target) => ({ type: "discard", card: id(face), target });
const hit = (face, owner, group, end) => ({ type: "hit", card: id(face), owner, group, end });
const lay = (...rows) => layMove(rows.map((row) => cards(row)));
const verdictOn = (wanted, move) => judge(makeView(position(wanted), 0), move);

const RIVAL = "B1 B2 B3 B4 B5 B6 B8 B9 B10 B11";
const collecting = (hand, more) => ({ hands: [hand, RIVAL], drawn: true, ...more });
/** One 7 short of two sets. */
const NEARLY = "R3 G3 Y3 R7 G7 R1 G5 Y9 R11 G12";
const OWN_GROUPS = ["set R4 G4 Y4", "run R6 G7 Y8 R9"];
const down = (hand, more) => collecting(hand, { laid: [OWN_GROUPS], keepScore: true, ...more });
const RIVAL_GROUPS = ["set B10 R10 G10", "set B2 R2 G2"];

describe("a real mistake is named", () => {
  test.each([
    ["passed-help", collecting(NEARLY, { drawn: false, discards: "Y7" }), DRAW],
    ["passed-wild", collecting(NEARLY, { drawn: false, discards: "W" }), DRAW],
    ["passed-hit", down("R1 G12 Y2", { drawn: false, discards: "Y10" }), DRAW],
    ["took-useless", collecting(NEARLY, { drawn: false, discards: "Y2" }), TAKE],
    ["threw-needed", collecting(`${NEARLY} Y2`), discard("G3")],
    ["threw-wild", collecting("R3 G3 R7 W R1 G5 Y9 R11 G12 Y2 Y4"), discard("W")],
    ["threw-wild", down("W R1 G12 Y2"), discard("W")],
    ["narrowed", collecting("R3 G3 Y3 R7 G7 R9 G9 Y1 R11 G12 Y5"), discard("R9")],
    [
      "missed-lay",
      { hands: [`${NEARLY} Y7`, "B1 B5"], laid: [[], RIVAL_GROUPS], drawn: true },
      discard("G12"),
    ],
    ["missed-win", collecting(`${NEARLY} Y7`, { phases: [phase("s3 s3")] }), discard("G12")],
    ["missed-out", down("Y10 R1"), discard("R1")],
    ["missed-out", down("W Y11 R1"), hit("W", 0, 0)],
    ["missed-out", down("W Y11 R1"), hit("W", 0, 1, "low")],
    ["threw-hit", down("Y10 R1 G12 Y2"), discard("Y10")],
    [
      "kept-hit",
      {
        ...down("Y10 R1 G12 Y3"),
        hands: ["Y10 R1 G12 Y3", "B1"],
        laid: [OWN_GROUPS, RIVAL_GROUPS],
      },
      discard("R1"),
    ],
    ["stranded", collecting("R3 G3 Y3 R7 G7 Y7 R9 G9 W R1 G12"), lay("R3 G3 Y3", "R9 G9 W")],
    [
      "fed-hit",
      {
        hands: ["R3 G3 Y3 R7 G7 R1 G5 Y9 R11 G12 Y10", "B1"],
        laid: [[], RIVAL_GROUPS],
        drawn: true,
      },
      discard("Y10"),
    ],
    [
      "spared-out",
      {
        hands: [`${NEARLY} S`, "Y1 Y2 Y4 Y5 Y6 Y8 G1 G4 G6 G8", "B1"],
        laid: [[], [], RIVAL_GROUPS],
        completed: [5, 0, 5],
        drawn: true,
      },
      discard("S", 1),
    ],
    [
      "spared-leader",
      {
        hands: [`${NEARLY} S`, "Y1 Y2 Y4 Y5 Y6 Y8 G1 G4 G6 G8", RIVAL],
        completed: [0, 1, 7],
        drawn: true,
      },
      discard("S", 1),
    ],
  ])("%s", (code, wanted, move) => {
    const mistake = verdictOn(wanted, move);
    expect(mistake?.fact.code).toBe(code);
    expect(mistake.advice).toEqual(advise(mistake.view, randomFor(mistake.view)));
  });
});

describe("there is nothing to say about", () => {
  test.each([
    ["one spare card", collecting(`${NEARLY} Y2`), discard("R1")],
    ["another spare card", collecting(`${NEARLY} Y2`), discard("G12")],
    ["one order of hits", down("B4 Y10 R1"), hit("B4", 0, 0)],
    ["the other order of hits", down("B4 Y10 R1"), hit("Y10", 0, 1)],
    ["a Wild that can be hit later", down("W R1 G12 Y2", { keepScore: false }), discard("R1")],
    ["a Wild that goes out", down("W"), discard("W")],
    ["a draw that cannot stop a hand going out", down("B4", { drawn: false, discards: "W" }), DRAW],
    [
      "a discard that is closed",
      collecting(NEARLY, { drawn: false, discards: "W", twist: "blackout" }),
      DRAW,
    ],
    [
      "a short lay-down that hits can finish",
      collecting("R3 G3 Y3 B3 R7 G7 Y7 R1 G5 Y9 G12"),
      lay("R3 G3 Y3", "R7 G7 Y7"),
    ],
    [
      "any lay-down that wins",
      collecting("R3 G3 Y3 R7 G7 Y7 R9 G9 W R1 G12", { phases: [phase("s3 s3")] }),
      lay("R3 G3 Y3", "R7 G7 Y7 W"),
    ],
  ])("%s", (_, wanted, move) => {
    expect(verdictOn(wanted, move)).toBeUndefined();
  });
});

test("a move is judged alike whatever the hidden cards were", () => {
  const [one, other] = [
    { hands: [NEARLY, RIVAL], deck: "W" },
    { hands: [NEARLY, "W W W Y1 Y2 Y4 Y5 Y6 Y8 Y10"], deck: "S" },
  ].map((hidden) => verdictOn({ ...hidden, discards: "Y7" }, DRAW));
  expect(one).toBeDefined();
  expect(one).toEqual(other);
});

describe("in a round", () => {
  const players = [thinkMedium, thinkMedium];
  const mistakesIn = (journal) => playOf(roundsIn(journal, 1)[0], 0).mistakes;
  const start = position(down("W Y11 R1"));
  const blunder = hit("W", 0, 0);

  test("a move that was undone is not held against the player", () => {
    const played = (...script) => playOut(start, { players, script, lastRound: 1 }).journal;
    expect(mistakesIn(played(blunder))[0].move).toEqual(blunder);
    expect(mistakesIn(played(blunder, { type: "undo" }))).toEqual([]);
  });

  test("nor is a stand-in's move", () => {
    const { journal } = playOut(start, { players, script: [blunder], lastRound: 1 });
    const moves = mistakesIn(journal.with(1, { ...journal[1], standIn: true }));
    expect(moves.map(({ move }) => move)).not.toContainEqual(blunder);
  });
});

describe("in whole rounds", () => {
  const OPTIONS = { keepScore: false, undo: false };
  function review(start, think, lastRound, script) {
    const players = [think, thinkMedium, thinkMedium];
    const { journal } = playOut(start, { players, lastRound, script });
    return roundsIn(journal, lastRound).map((round) => playOf(round, 0));
  }
  const dealt = (seed) => startGame(OPTIONS, 3, hashText(seed));
  const count = (play) => play.flatMap(({ mistakes }) => mistakes).length;

  test("Hard makes almost no mistakes, and Easy many, of which only the worst few are shown", () => {
    expect(count(review(dealt("skill"), thinkHard, 4))).toBeLessThanOrEqual(1);
    const easy = review(dealt("skill"), thinkEasy, 7);
    expect(count(easy)).toBeGreaterThan(6);
    const costs = worstMistakes(easy).map(({ cost }) => cost);
    expect(costs).toHaveLength(5);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });

  test("a planted blunder comes first", () => {
    const hands = ["R3 G3 R7 W R1 G5 Y9 R11 G12 Y2", RIVAL, "Y1 Y4 Y5 Y6 Y8 Y10 G1 G4 G6 G8"];
    const start = afterMoves(position({ hands, deck: "R6" }), DRAW);
    const [first] = worstMistakes(review(start, thinkEasy, 1, [discard("W")]));
    expect(first).toMatchObject({ fact: { code: "threw-wild" }, view: makeView(start, 0) });
  });

  test("a mistake that is repeated in a round is shown once", () => {
    const passed = verdictOn(collecting(NEARLY, { drawn: false, discards: "Y7" }), DRAW);
    const round = { moves: 9, mistakes: [passed, { ...passed, cost: 99 }] };
    expect(worstMistakes([round]).map(({ cost }) => cost)).toEqual([99]);
  });
});
