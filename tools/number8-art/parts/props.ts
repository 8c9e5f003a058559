import { letters } from "./lettering.ts";
import { CREAM, DOUGH, INK, ROSE, TEAL, WHITE, YELLOW } from "./palette.ts";
import { at, bothSides, box, line, type Placing, puff, type Svg, shade, shape } from "./pen.ts";

/** A donut of radius 40. */
export function donut(x: number, y: number, placing: Placing = {}, icing = ROSE): Svg {
  const hole = "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0";
  return at(
    x,
    y,
    placing,
    shape(`M-40 0a40 40 0 1 1 80 0a40 40 0 1 1-80 0${hole}`, DOUGH),
    shape(
      `M-36-8C-30-46 30-46 36-8C39 6 30 8 29 16S16 22 10 28S-6 26-14 27S-22 16-29 13S-37 2-36-8${hole}`,
      icing,
      0,
    ),
    line(hole),
    line("M-22-18l5-5M20 8l4-5M-4 20h6", 4, WHITE),
    line("M2-27l6 2M-26 1l3 5", 4, YELLOW),
    line("M20-18l4 5M-16 16l-2-3", 4, TEAL),
  );
}

export function note(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape("M1-30H8C12-20 26-20 22-3C19-11 14-13 9-14V12C9 28-17 29-17 15C-17 6-6 2 1 5Z", fill, 4),
  );
}

export function twoNotes(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape(
      "M-13-22L27-31V12C27 27 3 28 3 15C3 7 12 3 19 5V-16L-5-10V19C-5 34-29 35-29 22C-29 14-20 10-13 12Z",
      fill,
      4,
    ),
  );
}

export function sparkle(x: number, y: number, size = 1, fill = WHITE): Svg {
  return at(x, y, { size }, shape("M0-16Q3-3 14 0Q3 3 0 16Q-3 3-14 0Q-3-3 0-16Z", fill, 3));
}

export const HEART = "M0 27C-14 17-29 5-29-9C-29-28-6-31 0-14C6-31 29-28 29-9C29 5 14 17 0 27Z";

export function heart(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(x, y, placing, shape(HEART, fill), line("M-20-9q0-8 7-9", 4, WHITE));
}

export function bow(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    bothSides(shape("M0 0L25-14Q32 0 25 14Z", fill, 4)),
    box(-7, -8, 14, 16, 5, fill, 4),
  );
}

/** A cloud about 100 wide. */
export function cloud(
  x: number,
  y: number,
  placing: Placing = {},
  fill = WHITE,
  outline = 4.5,
): Svg {
  return at(
    x,
    y,
    placing,
    puff(
      [
        [-34, 6, 16],
        [-14, -10, 21],
        [14, -12, 19],
        [34, 5, 17],
        [-10, 11, 17],
        [13, 11, 17],
      ],
      fill,
      outline,
    ),
  );
}

/** A tankard of radius about 30. */
export function mug(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    line("M20-12C44-16 44 20 20 16", 14, INK),
    line("M20-12C44-16 44 20 20 16", 5, CREAM),
    box(-22, -22, 44, 52, 7, "#FFBE2E"),
    line("M-10-4V20M2-4V20", 4, "#FFE99A"),
    shade("M10-22H22V30H10Z"),
    puff(
      [
        [-16, -25, 9],
        [-3, -30, 11],
        [13, -26, 11],
        [-15, -14, 5],
      ],
      WHITE,
      4,
    ),
  );
}

/** The darker patch of floor under a figure. */
export function footing(x: number, y: number, reach: number): Svg {
  return shade(
    `M${x - reach} ${y}a${reach} 11 0 1 0 ${2 * reach} 0a${reach} 11 0 1 0 ${-2 * reach} 0`,
  );
}

/** A card 30 by 44, with the middle of its bottom edge at (x, y). */
export function smallCard(x: number, y: number, turn: number, fill: string, mark: Svg): Svg {
  return at(x, y, { turn }, box(-15, -44, 30, 44, 6, fill, 4), at(0, -23, {}, mark));
}

export function numeral(text: string): Svg {
  return letters(text, 0, 11, 32, { fit: 22 });
}
