import type { Card } from "../../rules/cards.ts";
import { BACK_ART, faceArt, SKIP_ART, WILD_ART } from "../../theme/art.ts";

/** The back stands for a card that is not known. */
export function cardArt(card: Card | undefined): string {
  if (!card) return BACK_ART;
  if (card.kind === "number") return faceArt(card.colour, card.number);
  return card.kind === "wild" ? WILD_ART : SKIP_ART;
}
