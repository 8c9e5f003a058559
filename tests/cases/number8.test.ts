import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chooseMove } from "#games/number8/bots/medium.ts";
import { number8 } from "#games/number8/rules/game.ts";
import { spotsFor } from "#games/number8/rules/hits.ts";
import { layMove } from "#games/number8/rules/moves.ts";
import { STANDARD_PHASES } from "#games/number8/rules/phases.ts";
import { bestLayDown } from "#games/number8/rules/plans.ts";
import {
  afterMoves,
  everyCard,
  faces,
  passTurn,
  position,
  refusalOf,
} from "#games/number8/testing/position.ts";

const hands = JSON.parse(readFileSync(new URL("number8-hands.json", import.meta.url), "utf8"));

describe("number8-hands.json", () => {
  test.for(hands.map(({ hand, canLay }) => [hand.join(" "), canLay]))(
    "%s lays down exactly phases %j",
    ([hand, canLay]) => {
      const laid = STANDARD_PHASES.flatMap((phase, completed) => {
        const state = position({
          hands: [hand, ""],
          discards: "",
          completed: [completed],
          drawn: true,
        });
        const groups = bestLayDown(state.round.hands[0], phase, state.round.laid);
        if (!groups) return [];
        expect(refusalOf(state, layMove(groups.map((group) => group.cards)))).toBeUndefined();
        return [completed + 1];
      });
      expect(laid).toEqual(canLay);
    },
  );
});

describe("turns that other card games got wrong", () => {
  const hit = (card, group = 0, end = undefined) => ({ type: "hit", card, owner: 0, group, end });
  const laidDown = (hand, ...groups) =>
    position({ hands: [hand, "B1"], laid: [groups], drawn: true });
  const firstGroup = (state) => faces(state.round.laid[0][0].cards);

  test("a Wild double-tapped onto 3-4-5-6 goes on once", () => {
    const once = afterMoves(laidDown("W W R12", "run R3 R4 R5 R6"), hit("wild-1", 0, "high"));
    expect(refusalOf(once, hit("wild-1", 0, "high"))).toBe("not-in-hand");
    expect(firstGroup(once)).toBe("R3 R4 R5 R6 W");
    expect(new Set(everyCard(once)).size).toBe(108);
  });

  test("a player who tries to take a Skip is refused and still draws", () => {
    const state = position({ hands: ["R1", "B1"], discards: "S", deck: "G5" });
    expect(refusalOf(state, { type: "draw", from: "discard" })).toBe("skip-stays");
    expect(faces(afterMoves(state, { type: "draw", from: "deck" }).round.hands[0])).toBe("R1 G5");
  });

  test("when A skips C, B, A, B and C play next", () => {
    let state = position({ hands: ["S R1", "B1", "G1"], drawn: true });
    state = afterMoves(state, { type: "discard", card: "skip-1", target: 2 });
    let order = "";
    for (let turns = 0; turns < 4; turns++, state = passTurn(state)) {
      order += "ABC"[state.round.turn.seat];
    }
    expect(order).toBe("BABC");
  });

  test("5-6-7-8 takes a 4 and then a 3", () => {
    const state = laidDown("G4 G3 R12", "run R5 R6 R7 R8");
    expect(firstGroup(afterMoves(state, hit("green-4-1"), hit("green-3-1")))).toBe(
      "G3 G4 R5 R6 R7 R8",
    );
  });

  test("a bot plays its Wild as the 4 of 5-6-7-8, and then its 3", () => {
    let state = laidDown("G3 W R12", "run R5 R6 R7 R8");
    for (const _ of ["Wild", "3"]) state = afterMoves(state, chooseMove(number8.view(state, 0)));
    expect(firstGroup(state)).toBe("G3 W R5 R6 R7 R8");
  });

  test("the player chooses where a 7 goes that fits both 7-7-7 and 3-4-5-6", () => {
    const state = laidDown("Y7 R12", "set R7 G7 B7", "run R3 R4 R5 R6");
    const sizes = (group) =>
      afterMoves(state, hit("yellow-7-1", group)).round.laid[0].map((g) => g.cards.length);
    expect(spotsFor(state.round.hands[0][0], state.round.laid)).toHaveLength(2);
    expect(sizes(0)).toEqual([4, 4]);
    expect(sizes(1)).toEqual([3, 5]);
  });

  test("nothing fits a run of 1 to 12, not even a Wild", () => {
    const state = laidDown("W G1 G12", "run R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12");
    const refusals = state.round.hands[0].map((card) => refusalOf(state, hit(card.id)));
    expect(refusals).toEqual(["run-is-full", "run-is-full", "run-is-full"]);
  });

  test("a turn that took the only discard goes on after a reload, with an empty pile", () => {
    const state = position({ hands: ["R1", "B1"], discards: "G9" });
    const reloaded = JSON.parse(
      JSON.stringify(afterMoves(state, { type: "draw", from: "discard" })),
    );
    expect(number8.view(reloaded, 0)).toMatchObject({
      discards: [],
      turn: { seat: 0, step: "play" },
    });
    expect(faces(afterMoves(reloaded, { type: "discard", card: "red-1-1" }).round.discards)).toBe(
      "R1",
    );
  });

  test("an empty draw pile is refilled from under the top discard", () => {
    const state = position({ hands: ["R9 R1", "B1"], discards: "G4 S", drawn: true });
    const emptied = { ...state, round: { ...state.round, deck: [] } };
    const { round } = afterMoves(emptied, { type: "discard", card: "red-9-1" });
    expect(faces(round.discards)).toBe("R9");
    expect(faces(round.deck).split(" ").sort()).toEqual(["G4", "S"]);
  });

  test("a round in which one card is passed back and forth still ends", () => {
    let state = position({ hands: ["R1", "B1"], discards: "G9" });
    for (let turns = 0; turns < 6; turns++) {
      expect(state.stage.kind).toBe("playing");
      state = afterMoves(
        state,
        { type: "draw", from: "discard" },
        { type: "discard", card: "green-9-1" },
      );
    }
    expect(state.stage.summary.ending).toEqual({ kind: "standstill" });
  });
});
