import { letters } from "../parts/lettering.ts";
import { CREAM, INK } from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  inside,
  layers,
  line,
  outlinedIn,
  patch,
  type Svg,
  sunburst,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import type { Tones } from "../parts/suits.ts";

export const CARD_EDGE =
  "M27 3H273A24 24 0 0 1 297 27V393A24 24 0 0 1 273 417H27A24 24 0 0 1 3 393V27A24 24 0 0 1 27 3Z";

/** The colour runs to the edge, so that the least sliver of a card shows it. */
export function card(fill: string, ...parts: Svg[]): Svg {
  return picture(300, 420, patch(CARD_EDGE, fill), inside(CARD_EDGE, ...parts), line(CARD_EDGE, 6));
}

export const PINSTRIPE = outlinedIn(CREAM, box(15, 15, 270, 390, 20, "none", 4));

/** A spotlight and a floor. */
export function stage(tones: Tones): Svg {
  return layers(
    at(186, 206, {}, sunburst(12, 320, tones.ray), disc(0, 0, 104, tones.glow, 0)),
    patch("M0 338Q150 316 300 338V420H0Z", tones.floor),
    PINSTRIPE,
  );
}

export function namePlate(name: string): Svg {
  return letters(name.toUpperCase(), 150, 393, 32, { fill: CREAM, edge: 4.5, fit: 220 });
}

/** It stays left of x = 140, which is all that shows of a card in a hand. */
export function badge(...parts: Svg[]): Svg {
  return layers(box(15, 20, 118, 104, 20, INK), box(15, 15, 118, 104, 20, CREAM), ...parts);
}
