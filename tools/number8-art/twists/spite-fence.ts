import { FLANDERS } from "../cast/flanders.ts";
import { HOMER, HOMER_SKIN } from "../cast/homer.ts";
import { hand, limb, standing } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BLUE,
  BROWN,
  DOUGH,
  GRAY,
  GREEN,
  NAVY,
  RED,
  SLATE,
  STEEL,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import { at, box, line, patch, shape, starPath, tube } from "../parts/pen.ts";
import { cloud } from "../parts/props.ts";
import { ground, scene } from "./scene.ts";

/** Nobody is hitting on anybody's lawn. */
export const SPITE_FENCE = scene(
  "#9FE0FF",
  patch("M200 0H400V300H200Z", "#FFE9A8"),
  cloud(58, 44, { size: 0.8 }, SLATE),
  line("M38 72l-4 10M60 74l-4 10M82 72l-4 10", 4, BLUE),
  at(356, 42, {}, shape(starPath(10, 32, 23), YELLOW, 4)),
  ground(GREEN, 254),
  at(
    76,
    190,
    { size: 0.66 },
    standing(NAVY, RED),
    limb("M62 30Q110 10 96-50M-62 34Q-104 60-70 76", HOMER_SKIN),
    at(0, 0, { turn: 5 }, HOMER.body(["cross", "grimace"])),
    at(98, -60, { turn: 10 }, tube("M0 16V-50", WOOD, 8), box(-26, -72, 52, 26, 6, STEEL)),
    hand(97, -54, "fist", { turn: -70 }),
  ),
  at(
    326,
    190,
    { size: 0.66 },
    standing(GRAY, BROWN),
    limb("M-62 30Q-104 14-92-34M62 34Q104 60 70 76", "#C5EE9A"),
    at(0, 0, { turn: -4 }, FLANDERS.body(["anxious", "smile"])),
    hand(-92, -42, "open", { turn: -6, mirror: true }),
  ),
  ...[
    [174, 34, -2],
    [230, 40, 2],
    [202, 16, 0],
  ].map(([x = 0, top = 0, turn = 0]) =>
    at(
      x,
      284,
      { turn },
      shape(`M-15 0V${top - 266}L0 ${top - 284}L15 ${top - 266}V0Z`, DOUGH),
      line("M-4-14v-22M5-186v-26", 3, WOOD),
    ),
  ),
  at(202, 238, { turn: 7 }, box(-52, -10, 104, 20, 3, WOOD), line("M-38 0h.1M38 0h.1", 6)),
  at(
    202,
    150,
    { turn: -7 },
    box(-48, -36, 96, 72, 8, WHITE),
    letters("KEEP", 0, -4, 31, { fill: RED }),
    letters("OUT", 0, 25, 31, { fill: RED }),
  ),
);
