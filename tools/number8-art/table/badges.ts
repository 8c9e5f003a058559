import { runawayTrain } from "../cards/skip.ts";
import { PLUM } from "../cards/wild.ts";
import { SAXOPHONE } from "../cast/lisa.ts";
import { letters } from "../parts/lettering.ts";
import {
  BLUE,
  CREAM,
  DOUGH,
  FOREST,
  GOLD,
  GREEN,
  ICE,
  LIME,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  ROSE,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  filled,
  inside,
  line,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  starPath,
  sunburst,
  times,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { heart, note, numeral, smallCard, sparkle } from "../parts/props.ts";

const FIELD = "M-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0";

/** A gold rosette about the origin. Its emblem may break out of the field. */
function rosetteOf(fill: string, ribbon: string, ...emblem: Svg[]): Svg {
  const scallops = `M${polar(51, 0)}${times(16, (i) => `Q${polar(61, i * 22.5 + 11.25)} ${polar(51, (i + 1) * 22.5)}`)}Z`;
  return picture(
    128,
    128,
    at(
      64,
      60,
      {},
      bothSides(shape("M10 36L40 24L56 56L40 54L32 65Z", ribbon, 4)),
      shape(scallops, GOLD, 4),
      patch(FIELD, fill),
      inside(FIELD, faint(0.22, sunburst(10, 60, WHITE))),
      line(FIELD, 3.5),
      ...emblem,
    ),
  );
}

const FIRST_WIN = rosetteOf(
  RED,
  BLUE,
  bothSides(tube("M20-22C44-26 40 4 14 4", YELLOW, 4, 3.5)),
  shape("M-6 10H6L9 26H-9Z", YELLOW, 4),
  box(-20, 25, 40, 12, 4, WOOD, 4),
  filled("M-25-32H25C27 26-27 26-25-32Z", YELLOW, shade("M14-34Q18 0 0 16H30V-34Z")),
  letters("1", -1, 1, 36),
  sparkle(30, -36, 0.8),
);

const CLEAN_SWEEP = rosetteOf(
  TEAL,
  RED,
  puff(
    [
      [-30, 24, 9],
      [-18, 31, 7],
      [-36, 10, 5],
    ],
    WHITE,
    3,
  ),
  at(
    4,
    0,
    { turn: 32 },
    tube("M0-50V0", WOOD, 7, 4),
    shape("M-11 0H11Q22 18 25 38Q0 44-25 38Q-22 18-11 0Z", YELLOW, 4.5),
    line("M-10 22l-3 16M0 22v18M10 22l3 16", 3),
    box(-15, -2, 30, 11, 4, RED, 4),
  ),
  sparkle(-22, -22, 1),
  sparkle(32, 14, 0.7),
);

const BEAT_LISA = rosetteOf(
  VIOLET,
  TEAL,
  at(38, -20, { size: 0.52 }, SAXOPHONE),
  at(-14, -28, { turn: -16 }, shape("M-17 8L-21-14L-9-5L0-18L9-5L21-14L17 8Z", YELLOW, 4)),
  note(29, 14, WHITE, { size: 0.6, turn: 12 }),
);

const NO_WILDS = rosetteOf(
  CREAM,
  GREEN,
  at(0, 4, { size: 0.5 }, PLUM),
  tube("M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0M-29 29L29-29", RED, 5, 2.5),
);

const PLUM_CRAZY = rosetteOf(
  PINK,
  PURPLE,
  ...[
    [-19, -15, -14],
    [19, -17, 12],
    [-19, 20, -6],
    [20, 19, 10],
  ].map(([x = 0, y = 0, turn = 0]) =>
    at(
      x,
      y,
      { turn },
      shape("M2-19Q8-31 19-26Q14-16 2-19Z", GREEN, 3),
      oval(0, 0, 19, 19, "#A24FD6", 4),
      bothSides(disc(7, -4, 6.5, WHITE, 2.5)),
      line(turn > 0 ? "M-6-6h.1M8-2h.1" : "M-5-2h.1M5-6h.1", 5),
      line("M-7 8q7 7 14 0", 3),
    ),
  ),
);

const ONE_FELL_SWOOP = rosetteOf(
  ORANGE,
  BLUE,
  line("M-30 32l8-12M-14 38l7-12M2 38l4-8", 4.5, WHITE),
  at(
    2,
    -4,
    { turn: 16 },
    bothSides(
      shape("M12-6Q26-30 54-30Q54-18 46-15Q48-5 37-3Q37 8 14 10Z", WHITE, 4),
      line("M46-15l-14 3M37-3l-11 1", 3),
    ),
    at(
      0,
      27,
      { size: 1.15 },
      smallCard(0, 0, 0, RED, at(0, 1, { size: 0.42 }, shape(starPath(5, 26, 12), YELLOW, 6))),
    ),
  ),
);

const CHOO_CHOO = rosetteOf(
  ICE,
  ROSE,
  at(-2, 6, { size: 0.36 }, runawayTrain()),
  heart(-16, -40, RED, { size: 0.36, turn: -14 }),
  heart(6, -38, RED, { size: 0.4 }),
  heart(30, -38, RED, { size: 0.44, turn: 16 }),
);

const FULL_RUN = rosetteOf(
  GREEN,
  RED,
  inside(
    FIELD,
    ...[RED, YELLOW, TEAL].map((colour, i) =>
      tube(`M${-36 + i * 9} 20a${36 - i * 9} ${48 - i * 9} 0 0 1 ${72 - i * 18} 0`, colour, 7, 2.5),
    ),
  ),
  at(-25, 36, { size: 1.02 }, smallCard(0, 0, -8, CREAM, numeral("1"))),
  at(25, 36, { size: 1.02 }, smallCard(0, 0, 8, CREAM, numeral("12"))),
);

/** The tortoise has found a rocket. */
const COMEBACK = rosetteOf(
  TEAL,
  ORANGE,
  at(
    0,
    13,
    { turn: -16 },
    tube("M-18 14l-8 12M14 14l10 11", LIME, 8, 3.5),
    tube("M18 8Q30 6 31-6", LIME, 10, 3.5),
    oval(33, -11, 13, 11, LIME, 4),
    line("M35-15v1", 5),
    line("M34-6q5 2 9-2", 2.5),
    filled(
      "M-32 14C-34-34 24-34 22 14Z",
      FOREST,
      line("M-14-10H4L10 2L2 14M-14-10L-21 2L-13 14M-14-10l-4-12M4-10l5-12M10 2h14M-21 2h-14", 3),
    ),
    shape("M-20-38Q-34-44-46-31Q-34-18-20-24Z", YELLOW, 3.5),
    shape("M-22-40H12V-22H-22L-27-18V-44Z", WHITE, 3.5),
    shape("M10-40Q24-39 30-31Q24-23 10-22Z", RED, 3.5),
    line("M-4-40V-20", 5),
  ),
);

const FULL_HOUSE = rosetteOf(
  "#6FDCC0",
  GREEN,
  box(16, -42, 11, 22, 2, WOOD, 4),
  box(-35, -14, 70, 52, 4, CREAM, 4.5),
  shape("M-44-12L0-44L44-12Z", RED, 4.5),
  ...["#FFB067", "#9BE8CF", "#8EDCFF", "#D9BBFF", PINK, YELLOW].map((skin, i) =>
    at(
      -21 + (i % 3) * 21,
      i < 3 ? 11 : 34,
      {},
      shape("M-9 0V-8C-9-21 9-21 9-8V0Z", skin, 3),
      line("M-3-9v1M3-9v1", 3),
    ),
  ),
);

const GAME_DESIGNER = rosetteOf(
  BLUE,
  YELLOW,
  at(
    -10,
    0,
    { turn: -10 },
    box(-23, -32, 46, 64, 7, WHITE, 4.5),
    letters("?", -1, 17, 52, { fill: RED }),
  ),
  at(
    24,
    2,
    { turn: 28 },
    box(-8, -42, 16, 16, 5, ROSE, 4),
    shape("M-8-30H8V20H-8Z", YELLOW, 4),
    shape("M-8 20H8L0 38Z", DOUGH, 4),
    line("M0-26V16", 2.5, GOLD),
  ),
);

const EVENTFUL = rosetteOf(
  PURPLE,
  PINK,
  at(
    0,
    2,
    { turn: -6 },
    box(-31, -30, 62, 64, 7, WHITE, 4.5),
    shape("M-31-12V-23Q-31-30-24-30H24Q31-30 31-23V-12Z", RED, 4.5),
    tube("M-16-37v11M16-37v11", STEEL, 3, 3),
    at(0, 12, {}, shape(starPath(9, 25, 16), YELLOW, 3), letters("!", 0, 11, 32)),
  ),
);

export const BADGES: Record<string, Svg> = {
  "first-win": FIRST_WIN,
  "clean-sweep": CLEAN_SWEEP,
  "beat-lisa": BEAT_LISA,
  "no-wilds": NO_WILDS,
  "plum-crazy": PLUM_CRAZY,
  "one-fell-swoop": ONE_FELL_SWOOP,
  "choo-choo": CHOO_CHOO,
  "full-run": FULL_RUN,
  comeback: COMEBACK,
  "full-house": FULL_HOUSE,
  "game-designer": GAME_DESIGNER,
  eventful: EVENTFUL,
};
