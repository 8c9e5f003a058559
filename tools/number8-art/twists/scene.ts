import { CREAM } from "../parts/palette.ts";
import { at, box, inside, line, type Placing, patch, type Svg, shape } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";

const EDGE =
  "M27 3H373A24 24 0 0 1 397 27V273A24 24 0 0 1 373 297H27A24 24 0 0 1 3 273V27A24 24 0 0 1 27 3Z";

export function scene(sky: string, ...parts: Svg[]): Svg {
  return picture(400, 300, patch(EDGE, sky), inside(EDGE, ...parts), line(EDGE, 6));
}

export function ground(fill: string, y: number): Svg {
  return shape(`M-10 ${y}Q200 ${y - 20} 410 ${y}V310H-10Z`, fill);
}

/** A playing card 54 by 76, about its middle. */
export function playingCard(x: number, y: number, placing: Placing, fill: string, mark: Svg): Svg {
  return at(
    x,
    y,
    placing,
    box(-27, -38, 54, 76, 8, fill),
    box(-19, -30, 38, 42, 6, CREAM, 0),
    at(0, -10, {}, mark),
  );
}
