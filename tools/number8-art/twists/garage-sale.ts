import { train } from "../cards/skip.ts";
import { FLANDERS } from "../cast/flanders.ts";
import { hand, limb, standing } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  CREAM,
  GOLD,
  GRAY,
  GREEN,
  INK,
  LIME,
  PINK,
  RED,
  SLATE,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import { at, box, disc, filled, line, shape, times, tube } from "../parts/pen.ts";
import { ground, scene } from "./scene.ts";

const SKIP_SIGN = line("M-12 1a12 12 0 1 0 24 0a12 12 0 1 0-24 0M-8 9L8-7", 5.5);

/** One Skip, hardly used. */
export const GARAGE_SALE = scene(
  "#9FE0FF",
  box(24, 52, 352, 230, 0, "#FFE9A8"),
  shape("M4 62L200-20L396 62Z", "#E8783C"),
  box(52, 84, 296, 190, 6, SLATE),
  shape("M52 84H348V116H52Z", STEEL),
  line("M52 100H348", 3),
  ground(GREEN, 270),
  at(
    200,
    46,
    { turn: -3 },
    box(-68, -26, 136, 52, 8, WHITE),
    letters("SALE", 0, 15, 46, { fill: RED }),
  ),
  ...[0, 1, 2, 7, 8, 9].map((i) =>
    at(
      24 + i * 39,
      64,
      { turn: i % 2 ? 5 : -5 },
      shape("M-16 0H16L0 30Z", [RED, YELLOW, TEAL][i % 3] ?? RED, 4),
    ),
  ),
  at(
    310,
    192,
    { size: 0.68 },
    standing(GRAY, BROWN),
    limb("M-62 36Q-104 44-122 6M62 36Q104 60 74 76", "#C5EE9A"),
    FLANDERS.body(["wink", "laugh"]),
    hand(-124, 0, "open", { turn: -40, mirror: true }),
  ),
  tube("M46 236L38 284M208 236L216 284", WOOD, 8),
  at(
    54,
    192,
    {},
    tube("M0 26V-8", GOLD, 5, 4),
    shape("M-24-6L-14-42H14L24-6Z", LIME),
    box(-16, 20, 32, 9, 4, GOLD, 4),
  ),
  at(
    136,
    156,
    { turn: -5 },
    box(-47, -66, 94, 136, 10, PINK),
    at(0, 32, { size: 0.33 }, train()),
    box(-40, -59, 44, 40, 8, CREAM, 3.5),
    at(-18, -40, {}, SKIP_SIGN),
  ),
  filled(
    "M22 220H232V254H22Z",
    WHITE,
    line(
      times(5, (i) => `M${43 + i * 42} 214v46`),
      20,
      RED,
    ),
  ),
  line("M180 186Q192 188 192 204", 3),
  at(
    194,
    226,
    { turn: -12 },
    shape("M-24 34H24V-10L0-30L-24-10Z", YELLOW),
    disc(0, -16, 3.5, INK, 0),
    letters("5¢", 0, 23, 36),
  ),
);
