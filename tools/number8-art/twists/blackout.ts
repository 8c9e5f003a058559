import { UNIFORM, WIGGUM } from "../cast/wiggum.ts";
import { hand, limb, standing } from "../parts/bean.ts";
import { BLUE, CREAM, GOLD, GREEN, INK, NAVY, RED, SLATE, STEEL, WHITE } from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  line,
  oval,
  patch,
  type Svg,
  shape,
  tube,
} from "../parts/pen.ts";
import { numeral } from "../parts/props.ts";
import { playingCard, scene } from "./scene.ts";

function eyesInTheDark(x: number, y: number, turn: number): Svg {
  return at(
    x,
    y,
    { turn },
    bothSides(oval(12, 0, 10, 13, WHITE, 0)),
    disc(-10, 3, 5, INK, 0),
    disc(14, 3, 5, INK, 0),
  );
}

/** The discard pile has been locked up for the night. */
export const BLACKOUT = scene(
  "#1F1A4A",
  patch(
    "M0 300V120h44V84h52v52h30V100l30-26l30 26v30h38V70h56v44h34q10-30 4-56h44q-6 26 4 56h34V300Z",
    "#352C6E",
  ),
  shape("M52 18a26 26 0 1 0 26 34a22 22 0 0 1-26-34Z", CREAM, 0),
  line("M120 30h.1M196 44h.1M292 24h.1M378 30h.1M240 18h.1", 5, CREAM),
  patch("M0 262Q200 246 400 262V300H0Z", "#2A2358"),
  patch("M190 180L400 96V290L190 208Z", "#FFF0A0"),
  oval(316, 256, 70, 12, "#F2D45C", 0),
  playingCard(304, 198, { turn: -12, size: 1.35 }, BLUE, ""),
  playingCard(326, 196, { turn: 10, size: 1.35 }, GREEN, ""),
  playingCard(314, 194, { size: 1.4 }, RED, numeral("8")),
  tube("M264 222H366", STEEL, 9, 4),
  line("M274 222h.1M356 222h.1", 5),
  at(
    315,
    234,
    { turn: 4 },
    tube("M-12-12V-20C-12-36 12-36 12-20V-12", STEEL, 5, 4),
    box(-22, -14, 44, 38, 8, GOLD),
    disc(0, 1, 5, INK, 0),
    line("M0 2v10"),
  ),
  at(
    76,
    190,
    { size: 0.68 },
    standing(NAVY, SLATE),
    limb("M62 36Q84 40 100 16", UNIFORM),
    at(0, 0, { turn: -5 }, WIGGUM.body(["anxious", "grimace"])),
    box(78, -6, 70, 24, 6, RED),
    shape("M142-6L168-17V29L142 18Z", STEEL),
    hand(104, 22, "fist", { size: 0.9 }),
  ),
  eyesInTheDark(186, 130, -8),
  eyesInTheDark(254, 94, 10),
  eyesInTheDark(186, 262, 6),
);
