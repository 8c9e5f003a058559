import { face } from "../parts/face.ts";
import {
  BLUE,
  BROWN,
  CREAM,
  DOUGH,
  GOLD,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  ROSE,
  SLATE,
  STEEL,
  TEAL,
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
  layers,
  line,
  oval,
  patch,
  polar,
  puff,
  round,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { cloud, note, sparkle, twoNotes } from "../parts/props.ts";
import { flatTyre, uprightTyre } from "../table/tyre-fire.ts";
import { door, fire, LAMPLIGHT, plot, star, wall } from "./parts.ts";

const SAND = "#FFD9A0";

/** Its chimney is a saxophone, and its awning a keyboard. */
const JAZZ_CLUB = layers(
  plot(SAND),
  tube("M-78-196l20-6", INK, 2, 3),
  tube("M-58-202Q-34-206-32-180", GOLD, 8, 4),
  shape(
    "M-42-184H-22L-12-142Q-4-128 6-144L10-164Q0-176 2-188L62-164Q50-158 42-152C40-84-46-84-44-140Z",
    "#FFC928",
  ),
  at(32, -177, { turn: 22 }, oval(0, 0, 34, 11, "#FFE680", 4.5), oval(0, 0, 21, 5, BROWN, 0)),
  times(3, (i) => disc(-33 + i * 2, -170 + i * 15, 5.5, WHITE, 3)),
  twoNotes(94, -190, ROSE, { size: 0.8, turn: 10 }),
  note(112, -134, TEAL, { size: 0.7, turn: 14 }),
  note(-96, -148, YELLOW, { size: 0.7, turn: -14 }),
  wall(-92, 184, 112, "#4648A8"),
  box(-100, -120, 200, 14, 4, ROSE, 4.5),
  door(0, 46, 60, LAMPLIGHT),
  faint(0.6, patch("M-21 3H21L40 19H-40Z", LAMPLIGHT)),
  bothSides(disc(58, -36, 18, "#7FE8F0", 4), line("M48-38q2-8 10-9", 3.5, WHITE)),
  shape("M-98-98H98L108-64H-108Z", WHITE, 4.5),
  line(
    times(9, (i) => `M${(i - 4) * 20}-98L${(i - 4) * 22}-64`),
    2.5,
  ),
  line([-4, -3, -1, 0, 1, 3, 4].map((key) => `M${key * 20}-94L${key * 21}-82`).join(""), 10),
  bothSides(tube("M112 4v-24M76 14v-24", GOLD, 3, 3), tube("M76-8q20 12 36-10", RED, 3, 3)),
);

const TV_STUDIO = layers(
  plot(SAND),
  line("M-8-160L-48-208M-4-160L40-204", 5),
  disc(-48, -208, 8, RED, 4) + disc(40, -204, 8, RED, 4),
  line("M58-214q10 10 2 24M72-219q14 16 3 35", 4, WHITE),
  shape("M-32-150a26 20 0 0 1 52 0Z", STEEL, 4),
  box(-98, -152, 196, 152, 22, "#E8823C"),
  shade("M78-152Q98-150 98-130V-22Q98 0 76 0Q86-70 78-152Z"),
  times(6, (i) =>
    box(
      -81 + i * 21,
      -135,
      22,
      84,
      0,
      [WHITE, YELLOW, "#46D6F0", GREEN, ROSE, BLUE][i] ?? WHITE,
      0,
    ),
  ),
  box(-83, -137, 130, 88, 12, "none", 7),
  disc(-18, -93, 25, CREAM, 4),
  at(-18, -83, { size: 0.36 }, face(["happy", "laugh"])),
  disc(70, -120, 12, CREAM, 4) + disc(70, -88, 12, CREAM, 4),
  line("M70-120l6-8M70-88l-9-3M60-62h20M60-53h20M60-44h20", 3.5),
  door(-18, 40, 38, PURPLE),
  shape("M-38 0H2L16 21H-48Z", RED, 3.5),
  star(-62, -24, 11) + star(26, -24, 11),
  line("M-112-30l-14 38M-112-30l14 42M-112-30v38", 4),
  at(
    -112,
    -42,
    { turn: -10 },
    disc(-9, -20, 9, STEEL, 3.5),
    disc(9, -20, 9, STEEL, 3.5),
    shape("M14 0L32-11V11Z", STEEL, 3.5),
    box(-18, -12, 36, 24, 4, SLATE, 4),
  ),
  at(
    102,
    8,
    { turn: 8 },
    box(-20, -26, 40, 26, 2, SLATE, 4),
    at(
      -20,
      -27,
      { turn: -22 },
      box(0, -10, 42, 10, 1, WHITE, 3.5),
      line("M12-9l-4 8M24-9l-4 8M36-9l-4 8", 4),
    ),
  ),
);

/** Something has helped itself to an ice cream. */
const PIER = layers(
  oval(0, 2, 132, 28, "#58B9E8", 0),
  tube("M-92-40V6M-48-40V14M-2-40V16M44-40V12", WOOD, 9, 4),
  line("M-108 10q16 10 32 0M-64 18q16 10 32 0M-18 20q16 10 32 0M28 16q16 10 32 0", 4, WHITE),
  at(
    -40,
    -138,
    {},
    tube("M-64 0a64 64 0 1 0 128 0a64 64 0 1 0-128 0", WHITE, 4, 3.5),
    line(
      times(8, (i) => `M0 0L${polar(62, i * 45 + 22)}`),
      3.5,
    ),
    tube("M-30 88L0 0L30 88", ROSE, 6, 3.5),
    star(0, 0, 16),
    times(8, (i) =>
      shape(
        `M${polar(64, i * 45 + 22)}m-13-3h26v6a13 13 0 0 1-26 0Z`,
        [RED, YELLOW, TEAL, GREEN][i % 4] ?? RED,
        3.5,
      ),
    ),
  ),
  box(24, -86, 42, 38, 0, CREAM, 4),
  box(34, -76, 22, 16, 2, LAMPLIGHT, 3),
  shape("M16-84L45-114L74-84Z", RED, 4),
  patch("M35-86L45-110L55-86Z", WHITE),
  box(-118, -52, 192, 17, 3, DOUGH),
  line(
    times(7, (i) => `M${i * 24 - 94}-50v13`),
    2.5,
  ),
  shape(
    "M76 12C70-24 104-34 100-62C96-80 84-92 98-104C118-112 134-76 128-48C124-24 110-14 114 10Q96 18 76 12Z",
    "#B565E0",
  ),
  line("M92-4v.1M100-22v.1M110-40v.1M113-60v.1", 7, PINK),
  at(
    104,
    -104,
    { turn: 8 },
    shape("M-14-28L0 10L14-28Z", DOUGH, 4),
    puff(
      [
        [-8, -34, 9],
        [8, -34, 9],
        [0, -46, 12],
      ],
      PINK,
      4,
    ),
    disc(2, -61, 5, RED, 3),
  ),
  line("M66 14q28 16 58-2", 4, WHITE),
);

/** Somebody has brought a marshmallow. */
const TYRE_FIRE = layers(
  plot("#B99A8A"),
  cloud(-76, -176, { size: 0.7 }, "#8C84A0", 6),
  cloud(64, -198, { size: 0.6, mirror: true }, "#8C84A0", 7),
  fire(-56, -36, 0.72),
  fire(54, -36, 0.66),
  fire(0, -50, 1.12),
  at(
    0,
    -8,
    { size: 0.8 },
    uprightTyre(-104, -36),
    flatTyre(52, -46, 8),
    flatTyre(-24, -44, -5),
    flatTyre(6, -76, 4),
    flatTyre(92, -8, -7),
    flatTyre(-70, 2, 6),
    flatTyre(14, 6, 0),
  ),
  tube("M128-4Q130-80 98-130", WOOD, 3, 3),
  at(
    94,
    -136,
    { turn: -34 },
    box(-13, -17, 26, 32, 8, WHITE, 4),
    patch("M-11-9q0-6 7-6h8q7 0 7 6q-11 5-22 0Z", DOUGH),
  ),
  line("M-104-112v.1M-40-196v.1M44-150v.1", 7, GOLD),
);

/** The line was never finished, so the train has dropped anchor. */
const MONORAIL = layers(
  plot(SAND),
  shape("M-96-100h24l8 104h-40Z", STEEL) + shade("M-82-100h10l8 104h-16Z"),
  shape("M4-112h24l8 122H-4Z", STEEL) + shade("M18-112h10l8 122H20Z"),
  at(
    0,
    -106,
    { turn: -8 },
    shape("M-130-6H56l-8 7l12 5l-8 10H-130Z", SLATE),
    shape("M-92-76H40C90-76 124-44 126-22Q126-6 108-6H-92Q-104-6-104-18V-64Q-104-76-92-76Z", WHITE),
    patch("M-101-30H122Q125-22 122-18H-101Z", RED),
    shade("M-102-18H124Q122-6 108-6H-98Z"),
    shape("M52-64Q84-60 104-38H52Z", LAMPLIGHT, 4),
    times(3, (i) => box(i * 46 - 90, -64, 36, 26, 7, "#7FD8F5", 4)),
    line("M-116-62h-14M-116-44h-10", 4.5, WHITE),
    shape("M-40-76l-14-18h30l22 18Z", RED, 4),
  ),
  line("M94-124Q102-96 92-70", 3.5),
  at(
    90,
    -44,
    { turn: 8 },
    tube("M0-18V28M-12-8h24M-24 12Q-20 30 0 30T24 12", TEAL, 5, 3.5),
    disc(0, -22, 6, SAND, 4),
  ),
  at(64, -92, { turn: 30 }, box(-6, -5, 12, 10, 1, SLATE, 3)),
  at(
    -42,
    14,
    {},
    shape("M-13-4L-3-38H3L13-4Z", ORANGE, 4),
    line("M-5-20H5", 6, WHITE),
    box(-18, -6, 36, 7, 2, ORANGE, 3.5),
  ),
  sparkle(100, -200, 0.7, YELLOW),
);

const STADIUM = layers(
  plot("#8FD070"),
  bothSides(
    tube("M104-70L110-160", STEEL, 4, 3.5),
    at(
      108,
      -172,
      { turn: 12 },
      box(-23, -16, 46, 32, 5, SLATE, 4),
      line("M-12-6v.1M0-6v.1M12-6v.1M-12 6v.1M0 6v.1M12 6v.1", 9, LAMPLIGHT),
    ),
  ),
  at(
    -22,
    -126,
    { turn: -8 },
    bothSides(tube("M22-62C50-66 44-32 16-30", GOLD, 4, 3.5)),
    box(-7, -24, 14, 26, 2, GOLD, 4),
    shape("M-28-72H28C30-4-30-4-28-72Z", YELLOW, 4.5),
    star(0, -48, 12, WHITE, 0),
  ),
  oval(0, -92, 118, 40, "#4F5BC0"),
  ...[WHITE, ROSE, YELLOW].map((shirt, n) =>
    line(
      times(7, (i) => {
        const a = (i * 3 + n) * 0.157;
        return `M${round(-100 * Math.cos(a))} ${round(-92 - 28 * Math.sin(a))}v.1`;
      }),
      9,
      shirt,
    ),
  ),
  oval(0, -80, 80, 25, GREEN, 4),
  line("M0-98L30-82L0-66L-30-82Z", 3.5, CREAM),
  shape("M-118-92C-112-44 112-44 118-92L106-18C80 20-80 20-106-18Z", CREAM),
  shape("M-118-92C-112-44 112-44 118-92L115-72C100-26-100-26-115-72Z", RED, 4),
  shade("M84-66L118-92L106-18Q96-4 78 2Z"),
  bothSides(shape("M36 6V-18a10 10 0 0 1 20-2V3ZM72-1V-26a9 9 0 0 1 18-4V-9Z", NAVY, 3)),
  at(0, 10, {}, door(0, 38, 42, LAMPLIGHT)),
  line("M16-130q6-26 20-42M32-128q4-16 12-28", 3.5, WHITE),
  at(
    52,
    -192,
    { turn: 24 },
    disc(0, 0, 21, WHITE, 4),
    line("M-13-13q10 13 0 26M13-13q-10 13 0 26", 3, RED),
  ),
);

export const EDGE_OF_TOWN: Record<string, Svg> = {
  "jazz-club": JAZZ_CLUB,
  "tv-studio": TV_STUDIO,
  pier: PIER,
  "tyre-fire": TYRE_FIRE,
  monorail: MONORAIL,
  stadium: STADIUM,
};
