import type { Game, Millis, Seat } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { type Card, type CardId, PACK } from "../../rules/cards.ts";
import { number8 } from "../../rules/game.ts";
import type { Move, Pile } from "../../rules/moves.ts";
import type { Options } from "../../rules/options.ts";
import type { RoundEvent } from "../../rules/round.ts";
import { type State, startGame } from "../../rules/state.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import type { Character } from "../../theme/art.ts";
import { kit } from "../kit.ts";

export const LEARNER: Seat = 0;
export const OPPONENT: Seat = 1;

const SIXES = ["red-6-1", "green-6-1"];
const EIGHTS = ["red-8-1", "green-8-1", "yellow-8-1"];
/** The card that the opponent discards, which completes the learner's second set. */
const GIFT = "blue-6-1";
const OPPONENT_SETS = [
  ["red-5-1", "green-5-1", "blue-5-1"],
  ["red-10-1", "green-10-1", "yellow-10-1"],
];

const TOP_OF_PACK = [
  [...SIXES, ...EIGHTS, "red-1-1", "yellow-5-1", "blue-10-1", "yellow-12-1", "skip-1"],
  [...OPPONENT_SETS.flat(), GIFT, "red-2-1", "green-9-1", "blue-11-1"],
  // The first discard, and then the lesson's three draws.
  ["green-3-1", "blue-8-1", "yellow-4-1", "wild-1"],
].flat();

export const STACKED_PACK: readonly Card[] = [
  ...TOP_OF_PACK.flatMap((id) => PACK.filter((card) => card.id === id)),
  ...PACK.filter(({ id }) => !TOP_OF_PACK.includes(id)),
];

type Task =
  | { readonly type: "draw"; readonly from: Pile }
  | { readonly type: "lay"; readonly cards: readonly CardId[] }
  /** `group` is the one of the opponent's to point at. Any other that takes the card will do. */
  | { readonly type: "hit"; readonly card: CardId; readonly group: number }
  | { readonly type: "discard"; readonly card: CardId };

/** The learner's moves, in order. */
export const SCRIPT = [
  { name: "draw", type: "draw", from: "deck" },
  { name: "discard", type: "discard", card: "yellow-12-1" },
  { name: "take", type: "draw", from: "discard" },
  { name: "lay", type: "lay", cards: [...SIXES, GIFT, ...EIGHTS, "blue-8-1"] },
  { name: "hit", type: "hit", card: "yellow-5-1", group: 0 },
  { name: "hitAgain", type: "hit", card: "blue-10-1", group: 1 },
  { name: "skip", type: "discard", card: "skip-1" },
  { name: "drawAgain", type: "draw", from: "deck" },
  { name: "wild", type: "hit", card: "wild-1", group: 0 },
  { name: "goOut", type: "discard", card: "red-1-1" },
] as const satisfies readonly (Task & { readonly name: string })[];

export type Step = (typeof SCRIPT)[number];

/** Each of the learner's moves is one event, so undoing a move goes back one step. */
export function stepsTaken(events: readonly RoundEvent[]): number {
  return events
    .filter((event) => "seat" in event && event.seat === LEARNER)
    .reduce((steps, { type }) => (type === "undid" ? steps - 1 : steps + 1), 0);
}

/** Whether a move that the rules allow is the one asked for. */
function fulfils(task: Task, move: Move): boolean {
  switch (task.type) {
    case "draw":
      return move.type === "draw" && move.from === task.from;
    case "lay":
      return move.type === "lay" && task.cards.every((id) => move.groups.flat().includes(id));
    default:
      return move.type === task.type && move.card === task.card;
  }
}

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

/** The rules are checked before the script, so that an illegal move is refused for its real reason. */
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
