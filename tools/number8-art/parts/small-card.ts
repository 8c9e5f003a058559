import { letters } from "./lettering.ts";
import { at, box, type Svg } from "./pen.ts";

/** A card 30 by 44, with the middle of its bottom edge at (x, y). */
export function smallCard(x: number, y: number, turn: number, fill: string, mark: Svg): Svg {
  return at(x, y, { turn }, box(-15, -44, 30, 44, 6, fill, 4), at(0, -23, {}, mark));
}

export function numeral(text: string): Svg {
  return letters(text, 0, 11, 32, { fit: 22 });
}
