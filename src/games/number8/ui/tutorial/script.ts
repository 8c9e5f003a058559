import type { Seat } from "#engine/game.ts";
import { type Card, type CardId, PACK } from "../../rules/cards.ts";
import type { Move, Pile } from "../../rules/moves.ts";
import type { RoundEvent } from "../../rules/round.ts";

export const LEARNER: Seat = 0;
export const OPPONENT: Seat = 1;

const SIXES = ["red-6-1", "green-6-1"];
const EIGHTS = ["red-8-1", "green-8-1", "yellow-8-1"];
/** The opponent throws it, and it is the one that the learner lacks. */
export const GIFT = "blue-6-1";
export const OPPONENT_SETS = [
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

export type Task =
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
export function fulfils(task: Task, move: Move): boolean {
  switch (task.type) {
    case "draw":
      return move.type === "draw" && move.from === task.from;
    case "lay":
      return move.type === "lay" && task.cards.every((id) => move.groups.flat().includes(id));
    default:
      return move.type === task.type && move.card === task.card;
  }
}
