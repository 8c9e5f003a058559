import { driving, RALPH, valentine } from "../cast/ralph.ts";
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
import { heart } from "../parts/props.ts";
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

/** The frame, wheels and cowcatcher, heading left, on rails at y = 100. */
export function chassis(drawWheel: typeof wheel): Svg {
  return layers(
    box(-84, 56, 202, 16, 6, SLATE),
    at(76, 66, {}, drawWheel(33)),
    at(14, 78, {}, drawWheel(21)),
    at(-32, 78, {}, drawWheel(21)),
    shape("M-94 56H-58V96H-118Z", GOLD),
    line("M-86 64L-99 94M-72 64L-78 94", 3.5),
  );
}

/** The valentine engine when it is out without its driver. */
export function runawayTrain(): Svg {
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
    chassis(wheel),
    disc(-50, 6, 58, RED),
    disc(-50, 6, 49, "#FFE3EE", 4),
    at(-52, 30, { size: 0.8 }, face(["anxious", "nervous"])),
  );
}

/** The valentine engine, with Ralph in its open cab. He reaches up to y = -245. */
export function train(drawWheel = wheel): Svg {
  return layers(
    funnel(GOLD),
    at(42, -54, { size: 0.8 }, driving(RALPH, WHITE, valentine(RED, "CHOO", "CHOO!"))),
    filled(
      "M-72-2H10V60H-72C-112 60-112-2-72-2Z",
      ROSE,
      tube("M-70-6Q-54 28-70 64M-32-6Q-16 28-32 64", GOLD, 6, 3),
      shade("M-110 44H20V70H-110Z"),
    ),
    disc(-104, 29, 10, GOLD, 4),
    cab(RED, GOLD),
    heart(22, 31, WHITE, { size: 0.56, turn: -8 }),
    chassis(drawWheel),
  );
}

export function funnel(rim: string): Svg {
  return layers(shape("M-88 6L-100-24H-62L-72 6Z", PURPLE), box(-106, -34, 50, 14, 6, rim));
}

export function cab(fill: string, rim: string): Svg {
  return layers(
    box(-8, 0, 126, 62, 8, fill),
    shade("M100 2H116V60H100Z"),
    box(-14, -8, 138, 15, 7, rim),
  );
}

export const HEART_SMOKE = [RED, WHITE, ROSE].map((fill) =>
  heart(0, 0, fill, { size: 0.66, turn: 12 }),
);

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
    at(148, 254, { turn: -2, size: 0.97 }, train()),
    heart(66, 194, WHITE, { size: 0.5, turn: -14 }),
    namePlate("Skip you!"),
    SKIP_CORNER,
  );
}
