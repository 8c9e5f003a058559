import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { PACK } from "../../rules/cards.ts";
import { spotsFor } from "../../rules/hits.ts";
import { layMove } from "../../rules/moves.ts";
import { bestLayDown } from "../../rules/plans.ts";
import { phaseOf } from "../../rules/view.ts";
import {
  LEARNER,
  lesson,
  lessonKit,
  planLesson,
  SCRIPT,
  STACKED_PACK,
  stepsTaken,
} from "./lesson.ts";

const START = lesson.setup(planLesson("Ann", "Ben").options, 2, hashText("any"));

function movesToTry(view) {
  const groups = bestLayDown(view.hand, phaseOf(view, LEARNER), view.laid) ?? [];
  return [
    { type: "draw", from: "deck" },
    { type: "draw", from: "discard" },
    { type: "undo" },
    layMove(groups.map(({ cards }) => cards)),
    layMove(groups.map(({ cards }) => cards.slice(0, 3))),
    ...view.hand.flatMap((card) => [
      { type: "discard", card: card.id },
      ...spotsFor(card, view.laid).map((spot) => ({ type: "hit", card: card.id, ...spot })),
    ]),
  ];
}

test("the stacked pack is a real one", () => {
  expect(STACKED_PACK.map(({ id }) => id).sort()).toEqual(PACK.map(({ id }) => id).sort());
});

test("whatever the learner tries, undo included, there is a way on, and it ends in going out", async () => {
  const seen = new Set();
  const states = [START];
  const endings = [];
  for (const state of states) {
    const { hands, laid, turn, events, ending } = state.round;
    const key = JSON.stringify([hands, laid, turn.seat, turn.step, stepsTaken(events)]);
    if (seen.has(key)) continue;
    seen.add(key);
    if (ending) {
      endings.push({ ...ending, steps: stepsTaken(events) });
      continue;
    }
    const view = lesson.view(state, turn.seat);
    const moves = turn.seat === LEARNER ? movesToTry(view) : [(await lessonKit.bot()(view)).move];
    const allowed = moves.filter((move) => lesson.play(state, turn.seat, move, 0).ok);
    expect(allowed.filter(({ type }) => type !== "undo")).not.toEqual([]);
    states.push(...allowed.map((move) => lesson.play(state, turn.seat, move, 0).value));
  }
  // One for each group that the Wild can go on.
  expect(endings).toEqual(
    new Array(4).fill({ kind: "went-out", seat: LEARNER, steps: SCRIPT.length }),
  );
});

test("a move against the rules gets the rules' own reason", () => {
  const early = lesson.play(START, LEARNER, { type: "discard", card: "skip-1" }, 0);
  expect(early.refusal.code).toBe("draw-first");
});
