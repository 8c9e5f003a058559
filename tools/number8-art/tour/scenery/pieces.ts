// What fills the land between the tour's stops. Each piece stands on (0, 0), and is drawn in its
// district's light and with a soft outline, so that the landmarks stand out. A large piece is about
// 150 wide and tall, a medium one 80 by 100, and a small one 40 by 30.

import { GOLD, INK } from "../../parts/palette.ts";
import {
  at,
  box,
  disc,
  faint,
  layers,
  line,
  outlinedIn,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../../parts/pen.ts";
import { glow, LAMPLIGHT } from "../parts.ts";

export function grounded(reach: number, ...parts: Svg[]): Svg {
  return layers(faint(0.12, oval(6, 0, reach, reach / 5, INK, 0)), ...parts);
}

export function windows(x: number, y: number, columns: number, rows: number, fill: string): Svg {
  const each = (i: number): string =>
    `M${x + (i % columns) * 24} ${y + Math.floor(i / columns) * 26}h14v16h-14Z`;
  return patch(times(columns * rows, each), fill);
}

export function tree(leaves: string, light: string, fruit?: string): Svg {
  return grounded(
    34,
    box(-6, -40, 12, 40, 3, "#B98560", 3.5),
    puff(
      [
        [-20, -50, 20],
        [0, -72, 25],
        [20, -50, 20],
        [0, -46, 18],
      ],
      leaves,
      3.5,
    ),
    line("M-15-76q5-10 15-10", 6, light),
    fruit ? line("M-20-50v.1M10-68v.1M20-46v.1M-2-46v.1", 9, fruit) : "",
  );
}

export function cottage(walls: string, roof: string, glass: string): Svg {
  return grounded(
    74,
    box(24, -112, 16, 36, 2, roof, 3.5),
    box(-54, -64, 108, 64, 2, walls, 3.5),
    shade("M40-64h14V0H40Z"),
    shape("M-66-60L-40-102H40L66-60Z", roof, 3.5),
    box(-40, -46, 28, 24, 3, glass, 3),
    line("M-26-46v24", 3),
    box(4, -44, 26, 44, 4, roof, 3),
  );
}

export function offices(storeys: number, walls: string, trim: string): Svg {
  const top = -44 - storeys * 26;
  return grounded(
    72,
    box(-34, top - 20, 30, 18, 3, trim, 3.5),
    box(-56, top, 112, -top, 2, walls, 3.5),
    shade(`M46 ${top}h10V0H46Z`),
    box(-61, top - 6, 122, 11, 3, trim, 3.5),
    windows(-46, top + 14, 4, storeys, "#FFF6DA"),
    box(-12, -26, 24, 26, 2, trim, 3),
  );
}

export function car(paint: string): Svg {
  return grounded(
    44,
    shape("M-40-8V-22Q-40-28-28-29L-20-46H14L26-29Q42-28 42-18V-8Z", paint, 3.5),
    patch("M-20-29l5-11h10v11ZM0-29v-11h11l7 11Z", "#FFF6DA"),
    disc(-21, -7, 9, "#8A7484", 3.5),
    disc(23, -7, 9, "#8A7484", 3.5),
  );
}

export function lamp(post: string, isLit: boolean): Svg {
  return grounded(
    14,
    isLit ? glow(0, -72, 42) : "",
    tube("M0-2V-62", post, 3, 2.5),
    shape("M-7-60L-12-82L0-91L12-82L7-60Z", LAMPLIGHT, 3.5),
  );
}

export function rocks(fill: string): Svg {
  return grounded(
    42,
    shape("M-36 0L-30-32L-8-48L16-38L24 0Z", fill, 3.5),
    shade("M-8-48L16-38L24 0H0L4-28Z"),
    shape("M12 3L18-18L34-20L42 3Z", fill, 3.5),
  );
}

export function flowers(petals: string): Svg {
  return layers(
    ...[
      [-12, -10],
      [4, -20],
      [15, -5],
    ].map(([x = 0, y = 0]) =>
      at(
        x,
        y,
        {},
        line("M0 0v10", 2.5),
        line(
          times(5, (i) => `M${polar(4, i * 72)}v.1`),
          6,
          petals,
        ),
        disc(0, 0, 2.5, GOLD, 0),
      ),
    ),
  );
}

export function tuft(colour: string): Svg {
  return line("M-8 0l-5-11M0 0v-16M8 0l6-11", 4, colour);
}

export function outlined(colour: string, pieces: Record<string, Svg>): [string, Svg][] {
  return Object.entries(pieces).map(([name, svg]) => [name, outlinedIn(colour, svg)]);
}
