// What the tour's landmarks are built from. Each stands on (0, 0), and keeps within 140 of it to
// either side, 225 above and 35 below.

import { CREAM, GOLD, ORANGE, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  box,
  type Circle,
  disc,
  faint,
  layers,
  line,
  oval,
  patch,
  puff,
  round,
  type Svg,
  shade,
  shape,
  starPath,
  times,
} from "../parts/pen.ts";
import { FLAME } from "../table/tyre-fire.ts";

export const GLASS = "#BDEBFF";
export const LAMPLIGHT = "#FFE680";

/** The slab of ground that a landmark stands on. */
export function plot(fill: string): Svg {
  const side = "M-130-4v10a130 26 0 0 0 260 0v-10Z";
  return layers(shape(side, fill), shade(side), shade(side), oval(0, -4, 130, 26, fill));
}

/** A wall that stands on the ground, shaded down its right side. */
export function wall(x: number, width: number, height: number, fill: string): Svg {
  return layers(
    box(x, -height, width, height, 3, fill),
    shade(`M${x + width - 16} ${-height}h16V0h-16Z`),
  );
}

export function pane(x: number, y: number, width: number, height: number, fill = GLASS): Svg {
  return layers(
    box(x, y, width, height, 4, fill, 4),
    line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, 3),
  );
}

/** An arched door, centred on x. */
export function door(x: number, width: number, height: number, fill: string): Svg {
  const r = width / 2;
  return layers(
    shape(`M${x - r} 0V${r - height}a${r} ${r} 0 0 1 ${width} 0V0Z`, fill, 4),
    disc(x + r - 8, -height * 0.42, 3, GOLD, 0),
  );
}

export function awning(x: number, y: number, stripes: number, fill: string): Svg {
  return times(stripes, (i) =>
    shape(`M${x + i * 24} ${y}h24v16a12 12 0 0 1-24 0Z`, i % 2 ? CREAM : fill, 4),
  );
}

export function bush(x: number, y: number, fill = "#4FAE4E"): Svg {
  const leaves: Circle[] = [
    [x - 12, y - 9, 11],
    [x, y - 17, 13],
    [x + 13, y - 9, 11],
    [x, y - 8, 10],
  ];
  return layers(puff(leaves, fill, 4), faint(0.45, line(`M${x - 7} ${y - 20}q3-5 9-4`, 4, WHITE)));
}

export function star(x: number, y: number, r: number, fill = YELLOW, outline = 3.5): Svg {
  return at(x, y, {}, shape(starPath(5, r, r / 2), fill, outline));
}

/** A flag on a pole whose foot is at (x, y). */
export function pennant(x: number, y: number, height: number, fill: string): Svg {
  return line(`M${x} ${y}v${-height}`, 4) + shape(`M${x} ${y - height}l26 9l-26 9Z`, fill, 3.5);
}

/** A flame 144 tall until it is sized. */
export function fire(x: number, y: number, size: number): Svg {
  return at(
    x,
    y,
    { size },
    shape(FLAME, "#F5502A", round(4.5 / size)),
    at(0, -2, { size: 0.72, mirror: true }, patch(FLAME, ORANGE)),
    at(0, -4, { size: 0.44 }, patch(FLAME, YELLOW)),
  );
}

/** A pine 120 tall until it is sized. */
export function pine(x: number, y: number, size: number, fill: string): Svg {
  return at(
    x,
    y,
    { size },
    box(-6, -20, 12, 20, 2, "#7A5240", 4),
    shape("M0-120L24-82H14L34-50H22L44-16Q0-6-44-16L-22-50H-34L-14-82H-24Z", fill, 4.5),
    shade("M0-120L24-82H14L34-50H22L44-16Q26-12 10-11Z"),
  );
}

export function glow(x: number, y: number, r: number, fill = LAMPLIGHT): Svg {
  return faint(0.16, disc(x, y, r, fill, 0)) + faint(0.2, disc(x, y, r * 0.62, fill, 0));
}
