import { burger } from "../parts/food.ts";
import { letters } from "../parts/lettering.ts";
import {
  BLUE,
  CREAM,
  DOUGH,
  FOREST,
  GREEN,
  ICE,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  ROSE,
  SLATE,
  STEEL,
  TEAL,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  layers,
  line,
  oval,
  patch,
  puff,
  type Svg,
  shade,
  shape,
  sunburst,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { note, numeral, smallCard, sparkle } from "../parts/props.ts";
import { SUITS } from "../parts/suits.ts";

function medal(fill: string, behind: Svg, ...parts: Svg[]): Svg {
  return picture(
    100,
    100,
    filled("M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0", fill, behind),
    ...parts,
  );
}

const STEAMED_HAMS = medal(
  TEAL,
  "",
  line("M34 28q-6-5 0-9t0-8M50 24q-6-5 0-9t0-6M66 28q-6-5 0-9t0-8", 4, WHITE),
  burger(50, 55, { size: 0.84 }),
);

const MONORAIL = medal(
  YELLOW,
  layers(
    shape("M38 74h20l4 30H34Z", STEEL, 4),
    box(-4, 66, 108, 11, 0, SLATE, 4),
    line("M24 19h24M56 19h8", 4, WHITE),
    filled(
      "M-6 30H50C72 30 88 48 88 58Q88 66 78 66H-6Z",
      WHITE,
      patch("M0 53H100V60H0Z", RED),
      shape("M58 36H90V48H58Z", TEAL, 3.5),
    ),
    box(14, 37, 14, 11, 3, TEAL, 3),
    box(36, 37, 14, 11, 3, TEAL, 3),
  ),
);

const CANYONERO = medal(
  "#FFC46B",
  layers(disc(74, 24, 12, CREAM, 0), patch("M0 72Q50 62 100 66V100H0Z", "#C9662F")),
  at(
    50,
    54,
    { turn: -9 },
    line("M-30-32h38M-24-32v6M2-32v6", 4),
    shape("M-39 12V-20Q-39-26-33-26H12L23-9L38-6Q42-5 42 0V12Z", RED, 4.5),
    shape("M-32-19h16v11h-16ZM-9-19H9l7 11H-9Z", ICE, 3),
    disc(37, 0, 3.5, YELLOW, 0),
    ...[-22, 23].map((x) => disc(x, 16, 13, SLATE, 4.5) + disc(x, 16, 5, WHITE, 0)),
  ),
);

const SALAD = medal(
  PINK,
  "",
  at(68, 30, { turn: 24 }, tube("M0 14V-16", DOUGH, 4, 3), oval(0, -16, 6, 8, DOUGH, 3)),
  puff(
    [
      [26, 44, 11],
      [38, 32, 13],
      [56, 34, 12],
      [73, 44, 11],
      [50, 46, 12],
    ],
    GREEN,
    3.5,
  ),
  line("M38 28v12l-6-6M38 40l7-7", 2.5, FOREST),
  disc(28, 47, 7, RED, 3),
  disc(60, 43, 8, RED, 3),
  shape("M14 50H86C86 72 72 85 50 85S14 72 14 50Z", WHITE, 4.5),
  line("M39 61v3M61 61v3", 5),
  line("M43 75q7-7 14 0", 3.5),
);

const CHALKBOARD = medal(
  ORANGE,
  "",
  at(
    50,
    50,
    { turn: -5 },
    box(-37, -28, 74, 56, 6, DOUGH, 4.5),
    box(-30, -21, 60, 42, 2, "#235C45", 0),
    letters("ABC", 0, 9, 28, { fill: WHITE, fit: 52 }),
  ),
);

const HALF_DESIGN = medal(
  BLUE,
  "",
  at(
    50,
    50,
    { turn: -10 },
    `<path d="M6-28H18Q28-28 28-18V18Q28 28 18 28H6" stroke="${WHITE}" stroke-dasharray="7 10"/>`,
    shape("M4-28H-18Q-28-28-28-18V18Q-28 28-18 28H4L-2 14L7 2L-1-12Z", WHITE, 4.5),
    disc(-14, -13, 7, RED, 0),
    disc(-14, 13, 7, RED, 0),
  ),
);

const DENTAL_PLAN = medal(
  "#6FDCC0",
  "",
  filled(
    "M50 22C62 10 84 16 82 40C80 56 76 62 74 76C72 90 60 88 58 76Q56 66 50 66T42 76C40 88 28 90 26 76C24 62 20 56 18 40C16 16 38 10 50 22Z",
    WHITE,
    shade("M70 10Q78 44 62 90H100V10Z"),
  ),
  line("M38 32v4M62 32v4", 6),
  line("M16 46Q50 60 84 46", 4),
  box(27, 45, 11, 11, 2, STEEL, 3),
  box(44.5, 48, 11, 11, 2, ROSE, 3),
  box(62, 45, 11, 11, 2, STEEL, 3),
  sparkle(82, 20, 0.8, YELLOW),
);

const NUMBER_EIGHT = medal(
  PURPLE,
  at(50, 50, {}, sunburst(10, 60, "#7F40B2")),
  at(48, 50, { turn: -6 }, letters("8", 0, 28, 84, { fill: YELLOW, edge: 4 })),
  note(82, 34, PINK, { size: 0.62, turn: 10 }),
  note(16, 62, TEAL, { size: 0.55, turn: -10 }),
);

/** In phase order, with the name each takes in its file. */
export const PHASE_ICONS: readonly (readonly [string, Svg])[] = [
  ["steamed-hams", STEAMED_HAMS],
  ["monorail", MONORAIL],
  ["canyonero", CANYONERO],
  ["salad", SALAD],
  ["chalkboard", CHALKBOARD],
  ["game-design", HALF_DESIGN],
  ["dental-plan", DENTAL_PLAN],
  ["number8", NUMBER_EIGHT],
];

const GREEN_MARK = at(0, 1, { size: 0.32 }, shape(SUITS.green.mark, CREAM, 9));

/** For a phase of the players' own, by the kind of its biggest group. */
export const OWN_PHASE_ICONS: Record<string, Svg> = {
  set: medal(
    ROSE,
    at(50, 50, {}, sunburst(10, 60, PINK)),
    smallCard(31, 76, -18, CREAM, numeral("8")),
    smallCard(69, 76, 18, CREAM, numeral("8")),
    smallCard(50, 68, 0, YELLOW, numeral("8")),
  ),
  run: medal(
    TEAL,
    at(50, 50, {}, sunburst(10, 60, "#5CCBF7")),
    smallCard(25, 82, -4, CREAM, numeral("1")),
    smallCard(50, 72, 0, CREAM, numeral("2")),
    smallCard(75, 62, 4, YELLOW, numeral("3")),
  ),
  colour: medal(
    YELLOW,
    at(50, 50, {}, sunburst(10, 60, "#FFEE80")),
    smallCard(31, 76, -18, GREEN, GREEN_MARK),
    smallCard(69, 76, 18, GREEN, GREEN_MARK),
    smallCard(50, 68, 0, GREEN, GREEN_MARK),
  ),
};

export function hamburgerMark(): Svg {
  return picture(100, 100, disc(50, 50, 49, CREAM, 0), burger(50, 48, { size: 1.05 }));
}
