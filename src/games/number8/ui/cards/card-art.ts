import type { Card } from "../../rules/cards.ts";
import { faceArt, SKIP_ART, WILD_ART } from "../../theme/art.ts";

export function cardArt(card: Card): string {
  if (card.kind === "number") return faceArt(card.colour, card.number);
  return card.kind === "wild" ? WILD_ART : SKIP_ART;
}
