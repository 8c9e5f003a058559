import { face } from "../parts/face.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  CREAM,
  GOLD,
  ICE,
  PINK,
  PURPLE,
  RED,
  ROSE,
  SLATE,
  STEEL,
  WHITE,
} from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  layers,
  line,
  polar,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { HEART, heart } from "../parts/props.ts";
import { badge, card, namePlate, stage } from "./frame.ts";

export function wheel(radius: number): Svg {
  return layers(
    disc(0, 0, radius, GOLD),
    disc(0, 0, radius - 8, CREAM, 3),
    line(
      times(3, (i) => `M${polar(radius - 8, i * 60)}L${polar(radius - 8, i * 60 + 180)}`),
      3,
    ),
    disc(0, 0, 5, RED, 3),
  );
}

/** The valentine engine, heading left, on rails at y = 100. */
export function train(drawWheel: (radius: number) => Svg = wheel): Svg {
  return layers(
    box(40, -62, 74, 126, 8, RED),
    shade("M98-60H114V62H98Z"),
    heart(80, -26, ICE, { size: 0.72 }),
    shape("M28-60Q76-92 126-60V-52H28Z", PURPLE),
    shape("M-38-40L-54-86H4L-12-40Z", PURPLE),
    box(-60, -98, 70, 17, 7, GOLD),
    filled(
      "M-50-46H30Q58-46 58 8T30 62H-50Z",
      ROSE,
      tube("M14-50Q44 8 14 66", GOLD, 7, 3),
      shade("M-50 40H70V70H-50Z"),
    ),
    box(-84, 56, 202, 16, 6, SLATE),
    at(76, 66, {}, drawWheel(33)),
    at(14, 78, {}, drawWheel(21)),
    at(-32, 78, {}, drawWheel(21)),
    shape("M-94 56H-58V96H-118Z", GOLD),
    line("M-86 64L-99 94M-72 64L-78 94", 3.5),
    disc(-50, 6, 58, RED),
    disc(-50, 6, 49, "#FFE3EE", 4),
    at(-52, 30, { size: 0.8 }, face(["anxious", "nervous"])),
  );
}

export const HEART_SMOKE = [RED, WHITE, ROSE].map((fill) =>
  heart(0, 0, fill, { size: 0.66, turn: 12 }),
);

/** The engine alone, which stands for Ralph. */
export function trainMark(): Svg {
  return picture(100, 100, at(48, 50, { size: 0.385 }, train()));
}

export const TRACK = layers(
  line(
    times(8, (i) => `M${20 + i * 38} 350l-7 10`),
    9,
    BROWN,
  ),
  tube("M0 348H300", STEEL, 4, 3.5),
);

export const SKIP_CORNER = layers(
  badge(line("M39 67a35 35 0 1 0 70 0a35 35 0 1 0-70 0M50 91L98 43", 15)),
  letters("SKIP", 56, 162, 38, { fill: CREAM, edge: 4.5, fit: 76 }),
);

export function skipCard(): Svg {
  return card(
    PINK,
    stage({ base: PINK, ray: "#FBBDDA", glow: "#FFE3F0", floor: "#EE86B7" }),
    TRACK,
    at(160, 250, { turn: -2, size: 0.97 }, train()),
    heart(158, 130, WHITE, { size: 0.46, turn: 14 }),
    at(
      212,
      78,
      { turn: 10 },
      at(0, 4, { size: 2.1 }, shape(HEART, RED, 2.3)),
      letters("CHOO", 0, -4, 28, { fill: WHITE }),
      letters("CHOO!", 0, 21, 24, { fill: WHITE }),
    ),
    namePlate("Skip you!"),
    SKIP_CORNER,
  );
}
