import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { type Card, COLOURS, isNumbered } from "../../rules/cards.ts";

const order = z.enum(["number", "colour"]);
export type HandOrder = z.infer<typeof order>;

export const handOrder = defineSetting("number8:sort", order, "number");

/** Numbered cards first, then Wilds, then Skips. */
export function sortHand(hand: readonly Card[], by: HandOrder): Card[] {
  const numbered = hand.filter(isNumbered).sort((a, b) => {
    const number = a.number - b.number;
    const colour = COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour);
    return by === "number" ? number || colour : colour || number;
  });
  const ofKind = (kind: Card["kind"]): Card[] => hand.filter((card) => card.kind === kind);
  return [...numbered, ...ofKind("wild"), ...ofKind("skip")];
}
