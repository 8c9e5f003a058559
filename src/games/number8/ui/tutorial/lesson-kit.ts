import type { Game, Millis, Seat } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { number8 } from "../../rules/game.ts";
import type { Move } from "../../rules/moves.ts";
import type { Options } from "../../rules/options.ts";
import { type State, startGame } from "../../rules/state.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import type { Character } from "../../theme/art.ts";
import { kit } from "../kit.ts";
import {
  fulfils,
  GIFT,
  LEARNER,
  OPPONENT,
  OPPONENT_SETS,
  SCRIPT,
  STACKED_PACK,
  stepsTaken,
} from "./script.ts";

export const OFF_SCRIPT = "off-script";

export const CAST_OF_LESSON = {
  coach: "barney",
  learner: "lisa",
  opponent: "homer",
} satisfies Record<string, Character>;

/** Number 8 with a stacked pack. Its own ID gives it its own save. */
export const lesson: Game<Options, State, Move, View> = {
  ...number8,
  id: "number8-tutorial",
  setup: (options, seats, seed) => startGame(options, seats, seed, { pack: STACKED_PACK }),
  play,
};

export const lessonKit: Kit<Options, View, Move> = {
  ...kit,
  game: lesson,
  bot: () => async (view) => ({ move: scriptedMove(view) }),
};

export function planLesson(learner: string, opponent: string): RoomPlan<Options> {
  return {
    options: { keepScore: false, undo: true },
    places: [
      { kind: "person", name: learner, avatar: CAST_OF_LESSON.learner },
      { kind: "bot", name: opponent, avatar: CAST_OF_LESSON.opponent, bot: "scripted" },
    ],
  };
}

/** The rules speak first, so that a move which is never allowed gets its real reason. */
function play(state: State, seat: Seat, move: Move, at: Millis): Result<State> {
  const played = number8.play(state, seat, move, at);
  if (!played.ok || seat !== LEARNER || move.type === "undo") return played;
  const step = SCRIPT[stepsTaken(state.round.events)];
  return step && fulfils(step, move) ? played : refuse(OFF_SCRIPT);
}

/** The opponent gets one turn, and loses the other to the Skip. */
function scriptedMove(view: View): Move {
  if (view.stage.kind !== "playing") return { type: "ready" };
  if (view.turn.step === "draw") return { type: "draw", from: "deck" };
  return hasLaidDown(view, OPPONENT)
    ? { type: "discard", card: GIFT }
    : { type: "lay", groups: OPPONENT_SETS };
}
