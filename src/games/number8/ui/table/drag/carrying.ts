import type { Active, DragMoveEvent, Over } from "@dnd-kit/core";
import type { Destination, Gesture } from "../gestures/intent.ts";

/** What can be dragged, named by the gesture that a tap on it makes. */
export type Carried = Extract<Gesture, { type: "card" | "pile" }>;

export type Target = Destination | { readonly type: "hand" };

/** A drag that ends this near to where it began was a tap by an unsteady finger. */
const WOBBLE_PIXELS = 22;

export function isWobble({ delta }: Pick<DragMoveEvent, "delta">): boolean {
  return Math.hypot(delta.x, delta.y) < WOBBLE_PIXELS;
}

export function carriedBy(active: Active | null): Carried | undefined {
  return active?.data.current?.carried;
}

export function targetOf(over: Pick<Over, "data"> | null): Target | undefined {
  return over?.data.current?.target;
}

/** What letting go means. Moving a card along the hand is no gesture: the game does not care. */
export function readDrop(carried: Carried, target: Target | undefined): Gesture | undefined {
  if (carried.type === "pile") return target?.type === "hand" ? carried : undefined;
  if (!target || target.type === "hand") return undefined;
  return { type: "drop", card: carried.card, on: target };
}
