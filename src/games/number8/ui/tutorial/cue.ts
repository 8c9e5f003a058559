import type { TextKey } from "#web/text/text.ts";
import type { View } from "../../rules/view.ts";
import type Words from "../../text/en.json";
import type { Intent } from "../table/gestures/intent.ts";
import type { Spotlight } from "../table/Spotlight.tsx";
import { LEARNER, OPPONENT, SCRIPT, type Step, stepsTaken } from "./script.ts";

/** What the coach can say. */
export type Line = TextKey<typeof Words.tutorial.say>;

/** What the coach says, and points at. */
export interface Cue {
  readonly line: Line;
  readonly spotlight?: Spotlight;
  /** Whether the thing to tap is the main button under the hand. */
  readonly atButton?: boolean;
}

/** The next tap, from the view and the half-made move alone, so a reload or an undo needs no care. */
export function cueFor(view: View, intent: Intent): Cue {
  const step = SCRIPT[stepsTaken(view.events)];
  if (!step) return { line: "done" };
  if (view.turn.seat !== LEARNER) return { line: "watch" };
  if (step.type === "draw") return { line: step.name, spotlight: { pile: step.from } };
  if (step.type === "lay") return cueToLay(step, intent);

  const picked = intent.kind === "card" && intent.card.id === step.card;
  if (!picked) return { line: step.name, spotlight: { cards: [step.card] } };
  if (step.type === "discard") {
    return { line: step.name === "goOut" ? "throwLast" : "throw", spotlight: { pile: "discard" } };
  }
  const group = { owner: OPPONENT, group: step.group };
  return { line: step.name === "wild" ? "placeWild" : "place", spotlight: { group } };
}

/** Whether the learner has picked up a card that this step has no use for. */
export function isStray(view: View, intent: Intent): boolean {
  const step = SCRIPT[stepsTaken(view.events)];
  return intent.kind === "card" && !(step && "card" in step && step.card === intent.card.id);
}

function cueToLay({ cards }: Extract<Step, { type: "lay" }>, intent: Intent): Cue {
  if (intent.kind !== "draft") return { line: "lay", atButton: true };
  const drafted = intent.draft.rows.flatMap((row) => row.cards.map(({ id }) => id));
  const misplaced = [
    ...cards.filter((id) => !drafted.includes(id)),
    ...drafted.filter((id) => !cards.some((wanted) => wanted === id)),
  ];
  if (misplaced.length === 0) return { line: "confirm", atButton: true };
  return { line: "restore", spotlight: { cards: misplaced.slice(0, 1) } };
}
