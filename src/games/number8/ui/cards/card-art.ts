import type { Card } from "../../rules/cards.ts";
import { backArt, faceArt, skipArt, wildArt } from "../../theme/art.ts";

/** The back stands for a card that is not known. */
export function cardArt(card: Card | undefined): string {
  if (!card) return backArt();
  if (card.kind === "number") return faceArt(card.colour, card.number);
  return card.kind === "wild" ? wildArt() : skipArt();
}
