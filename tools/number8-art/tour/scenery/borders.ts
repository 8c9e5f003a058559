import { face } from "../../parts/face.ts";
import { GOLD, INK, ORANGE, WHITE, YELLOW } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  layers,
  line,
  patch,
  puff,
  shade,
  shape,
  times,
  tube,
} from "../../parts/pen.ts";
import { donut } from "../../parts/props.ts";
import { glow, LAMPLIGHT } from "../parts.ts";
import { outlined } from "./pieces.ts";

const RIPPLE = line("M-22 0q7-7 14 0t15 0t15 0", 4, "#E6F7FF");

export const AFLOAT = outlined("#35709E", {
  ripple: faint(0.7, RIPPLE),
  duck: layers(
    shape("M-20-18Q-10-10 0-14C-8-34 20-36 16-16Q24 2 0 2Q-20 2-20-18Z", YELLOW, 3),
    patch("M16-27l11 3l-11 5Z", ORANGE),
    disc(9, -24, 2, INK, 0),
    at(0, 4, {}, RIPPLE),
  ),
  yacht: layers(
    shape("M2-16V-64Q26-44 28-16Z", WHITE, 3),
    shape("M-4-16V-52L-24-16Z", "#FFD0DC", 3),
    shape("M-32-12H34L22 3H-22Z", "#F0806F", 3),
    at(0, 6, {}, RIPPLE),
  ),
});

export const HORIZON = outlined("#1E2552", {
  moon: layers(
    glow(0, 0, 120, "#FFF6DA"),
    disc(0, 0, 54, "#FFF3C4", 0),
    faint(0.6, disc(26, -30, 8, "#EBD890", 0), disc(-34, -18, 5, "#EBD890", 0)),
    at(0, 24, { size: 0.62 }, face(["shut", "smile"])),
  ),
  twinkle: patch("M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z", "#FFF3C4"),
  mountain: layers(
    patch("M-230 0L-110-130L-70-100L20-220L120-90L150-110L250 0Z", "#3D3F86"),
    patch("M20-220L66-160L38-170L20-146L2-172L-22-164Z", "#B5BCEE"),
    shade("M20-220L120-90L150-110L250 0H60L70-90Z"),
  ),
});

export const GOODS_TRAIN = outlined("#6B4468", {
  train: layers(
    line("M-170-20H0", 4),
    ...["#8FC2CC", "#F5C26B"].map((paint, i) => box(-186 + i * 82, -50, 72, 38, 5, paint, 3.5)),
    donut(-150, -56, { size: 0.5 }),
    donut(-68, -56, { size: 0.5 }, "#B98560"),
    puff(
      [
        [42, -96, 11],
        [24, -108, 14],
        [0, -112, 9],
      ],
      "#FFF1E4",
      0,
    ),
    shape("M40-52l-4-24h24l-4 24Z", "#8A6490", 3.5),
    box(6, -54, 64, 42, 16, "#F0806F", 3.5),
    box(-20, -72, 40, 60, 4, "#F0806F", 3.5),
    box(-11, -62, 22, 20, 3, LAMPLIGHT, 3),
    box(-26, -79, 52, 10, 4, "#8A6490", 3.5),
    ...[-168, -132, -86, -50, 0, 30, 56].map((x) => disc(x, -9, 10, "#FCE4D4", 3.5)),
  ),
});

const CHEQUERED_FLAG = layers(
  tube("M0 0V-96", GOLD, 4, 3),
  box(2, -96, 44, 33, 1, WHITE, 3.5),
  patch(
    times(
      6,
      (i) =>
        `M${2 + (i % 2) * 22 + (Math.floor(i / 2) % 2) * 11} ${Math.floor(i / 2) * 11 - 96}h11v11h-11Z`,
    ),
    INK,
  ),
);

export const END_OF_THE_ROAD = outlined(INK, {
  finish: bothSides(at(-8, 6, { turn: 14, size: 0.86 }, CHEQUERED_FLAG)),
});
