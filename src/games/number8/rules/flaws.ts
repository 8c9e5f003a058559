import { HAND_SIZE, NUMBERS } from "./cards.ts";
import { cardsNeeded, type Phase, SMALLEST_GROUP } from "./phases.ts";

/** A hand, and the card just drawn. */
const MOST_CARDS = HAND_SIZE + 1;

/** Why nobody could ever lay a phase down. */
export type Flaw =
  | { readonly code: "no-groups" }
  | { readonly code: "group-too-small"; readonly least: number }
  | { readonly code: "run-too-long"; readonly most: number }
  | { readonly code: "too-many-cards"; readonly cards: number; readonly most: number };

/** The pack never falls short: with the Wilds it has sixteen cards for any one set. */
export function flawIn(phase: Phase): Flaw | undefined {
  if (phase.length === 0) return { code: "no-groups" };
  if (phase.some(({ size }) => size < SMALLEST_GROUP)) {
    return { code: "group-too-small", least: SMALLEST_GROUP };
  }
  if (phase.some(({ kind, size }) => kind === "run" && size > NUMBERS.length)) {
    return { code: "run-too-long", most: NUMBERS.length };
  }
  const cards = cardsNeeded(phase);
  return cards > MOST_CARDS ? { code: "too-many-cards", cards, most: MOST_CARDS } : undefined;
}
