import { fries, milkshake } from "../parts/food.ts";
import {
  CREAM,
  DOUGH,
  GOLD,
  GREEN,
  INK,
  NAVY,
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
  layers,
  line,
  oval,
  patch,
  puff,
  type Svg,
  shade,
  shape,
  starPath,
  times,
  tube,
} from "../parts/pen.ts";
import { bow, donut } from "../parts/props.ts";
import { awning, door, GLASS, LAMPLIGHT, pane, pennant, plot, star, wall } from "./parts.ts";

const PAVEMENT = "#E4E0EC";

const TAVERN = layers(
  plot(PAVEMENT),
  tube("M60-128C128-140 128-36 60-44", CREAM, 15),
  shape("M-78-150H66L72 0H-84Z", "#FFB627"),
  shade("M44-150H66L72 0H48Z"),
  line("M-62-124l-2 40", 7, "#FFE99A"),
  line("M30-120v.1M-34-116v.1M8-130v.1", 7, "#FFE99A"),
  shape("M-83-30H71L73 2H-85Z", WOOD),
  door(-6, 48, 74, "#2F7A55"),
  disc(-6, -50, 10, LAMPLIGHT, 3.5),
  pane(-68, -74, 26, 30, "#7A5CC7"),
  pane(30, -74, 26, 30, "#7A5CC7"),
  awning(-42, -104, 3, "#2F7A55"),
  puff(
    [
      [-72, -156, 22],
      [-44, -176, 26],
      [-4, -184, 28],
      [34, -174, 24],
      [60, -154, 20],
      [-30, -152, 20],
      [14, -154, 18],
      [-78, -130, 11],
      [-79, -114, 8],
      [46, -136, 10],
    ],
    WHITE,
  ),
  line("M-54-182q6-9 16-7M6-166q10 6 20-2", 4, STEEL),
  disc(76, -196, 8, WHITE, 3.5) + disc(96, -178, 5, WHITE, 3),
  shape("M-122 8Q-132-16-122-40H-90Q-80-16-90 8Z", WOOD, 4),
  line("M-125-28h38M-125-4h38", 4),
  tube("M88 12l4-26M112 8l-4-22", STEEL, 2, 3),
  box(82, -24, 36, 12, 6, RED, 4),
);

function pin(x: number, y: number, turn: number): Svg {
  return at(
    x,
    y,
    { turn },
    shape("M-11 40C-26 10-8-4-7-18C-20-50 20-50 7-18C8-4 26 10 11 40Z", WHITE, 4.5),
    line("M-5-17H5M-7-9H7", 4, RED),
  );
}

const BOWLING_ALLEY = layers(
  plot(PAVEMENT),
  at(22, -146, {}, shape(starPath(9, 66, 42), YELLOW, 4)),
  pin(96, -132, 48),
  pin(66, -176, 24),
  pin(18, -172, -10),
  disc(-42, -132, 48, "#8A4BD0"),
  shade("M-10-167A48 48 0 0 1-76-98Q-4-104-10-167Z"),
  line("M-78-142q3-18 19-26", 6, "#D2B0FA"),
  line("M-44-152v.1M-24-144v.1M-42-126v.1", 13),
  line("M-102-156h-20M-102-136h-30M-100-116h-16", 5),
  wall(-104, 208, 76, "#45C4C0"),
  shape("M-122-72L-112-98Q0-84 120-106L112-72Z", "#F0524A"),
  line(
    times(8, (i) => `M${i * 28 - 98} ${-82 - (i > 4 ? i - 4 : 0)}v.1`),
    7,
    LAMPLIGHT,
  ),
  bothSides(shape("M44-58H92L84-22H44Z", GLASS, 4), line("M56-30l16-20", 4, WHITE)),
  door(0, 56, 60, INK),
  shape("M-24-6H24L42 20H-42Z", DOUGH, 4),
  line("M-8-4l-6 22M8-4l6 22", 2.5, WOOD),
  at(-11, -24, { size: 0.36 }, pin(0, 0, 0), pin(60, 0, 0), pin(30, 10, 0)),
);

const BURGER_JOINT = layers(
  plot(PAVEMENT),
  shape("M-92-58H92Q98 0 70 0H-70Q-98 0-92-58Z", "#F5B352"),
  shade("M70-58H92Q98 0 70 0H58Q74-20 70-58Z"),
  door(0, 38, 46, "#F0524A"),
  bothSides(box(32, -40, 40, 26, 8, GLASS, 4), line("M44-20l10-14", 3.5, WHITE)),
  box(-104, -84, 208, 32, 16, "#8A4A2C"),
  shape("M-100-88H100L70-70L52-54L24-76H-24L-54-56L-74-74Z", YELLOW, 4),
  box(-98, -102, 196, 16, 8, RED, 4),
  shape(`M-104-112H104q14 14-4 16${"q-12 14-25 0".repeat(8)}q-18-2-4-16Z`, GREEN, 4),
  shape("M-98-110C-104-196 104-196 98-110Q0-102-98-110Z", "#F5B352"),
  shade("M50-166Q100-150 98-110L66-107Q76-140 50-166Z"),
  line("M-66-132l6-4M-44-152l7-2M-34-128h7M34-150l7 3M40-126l7 1M66-134l5 4", 5, CREAM),
  at(
    -8,
    -170,
    { turn: -10 },
    shape("M-22 0L0-40L22 0Q0 8-22 0Z", TEAL, 4),
    line("M-4-18v.1M7-7v.1M-10-4v.1", 6, WHITE),
    disc(0, -42, 7, YELLOW, 3.5),
  ),
  disc(2, -130, 16, RED, 4.5),
  disc(-3, -136, 4.5, WHITE, 0),
  fries(-106, -14, { size: 0.75, turn: -6 }),
  milkshake(108, -16, { size: 0.75, turn: 6 }),
);

/** A shop with a secret identity. */
const COMIC_SHOP = layers(
  plot(PAVEMENT),
  shape(
    "M-60-152H60Q104-156 134-122Q112-112 130-84Q106-78 118-44Q86-52 60-22H-70Q-88-24-104-16Q-102-100-60-152Z",
    RED,
  ),
  shade("M60-140Q96-120 92-46L60-22Z"),
  wall(-72, 140, 156, "#4F7BE8"),
  box(-80, -168, 156, 18, 5, YELLOW),
  shape("M-76-138Q-36-148-2-134Q32-148 72-138Q72-92 22-100L-2-110L-26-100Q-76-92-76-138Z", INK, 4),
  at(-2, 0, {}, bothSides(patch("M14-120L54-130Q50-104 14-114Z", WHITE))),
  box(-60, -62, 72, 46, 4, GLASS, 4),
  ...[ROSE, YELLOW, GREEN].map((cover, i) =>
    at(
      i * 21 - 45,
      -36,
      { turn: i * 8 - 8 },
      box(-9, -15, 18, 28, 1, cover, 3),
      star(0, -2, 6, WHITE, 0),
    ),
  ),
  box(22, -62, 34, 62, 3, RED, 4),
  disc(48, -30, 3, GOLD, 0),
  box(-74, -86, 144, 15, 2, YELLOW, 4),
  box(-20, -93, 36, 28, 8, VIOLET, 4),
  star(-2, -79, 11, WHITE, 0),
  at(
    -82,
    -180,
    { turn: -12 },
    shape(starPath(10, 42, 27), WHITE, 4),
    shape("M8-24L-14 4H-2L-8 24L15-6H2Z", YELLOW, 3.5),
  ),
  at(
    96,
    8,
    {},
    box(-22, -11, 44, 11, 2, ROSE, 3.5),
    box(-18, -22, 44, 11, 2, TEAL, 3.5),
    box(-24, -33, 44, 11, 2, YELLOW, 3.5),
  ),
);

/** The patrol car runs on donuts. */
const POLICE_STATION = layers(
  plot(PAVEMENT),
  wall(-88, 160, 128, "#9CC0FA"),
  door(-46, 42, 62, NAVY),
  ...[-70, -26, 18].map(
    (x) => box(x, -104, 34, 30, 3, LAMPLIGHT, 4) + line(`M${x + 11}-104v30m12 0v-30`, 3.5),
  ),
  shape("M-90-140L-110-170Q-8-226 94-170L74-140Z", "#3A57C6"),
  shade("M50-190L94-170L74-140H46Z"),
  box(-92, -146, 168, 18, 3, WHITE, 4),
  times(5, (i) => patch(`M${i * 34 - 84}-145h16v16h-16Z`, NAVY)),
  shape("M-98-128H82Q-8-96-98-128Z", NAVY, 4),
  star(-8, -172, 21),
  line("M-108-8v-50", 6),
  disc(-108, -68, 14, TEAL, 4),
  line("M-114-70q1-5 6-6", 3, WHITE),
  at(
    56,
    4,
    {},
    shape("M-9-56v-8a9 9 0 0 1 18 0v8Z", RED, 3.5),
    shape("M-40-30L-26-57H24L42-30Z", WHITE, 4.5),
    shape("M-28-32L-20-49H19L30-32Z", GLASS, 3),
    box(-62, -33, 128, 31, 12, NAVY, 4.5),
    box(-18, -33, 38, 31, 0, WHITE, 3.5),
    star(1, -17, 9, GOLD, 0),
    disc(58, -21, 4, YELLOW, 0),
    ...[-36, 38].map((x) => disc(x, 0, 19, INK, 0) + donut(x, 0, { size: 0.42 })),
  ),
);

/** The mayor opens it again every week. */
const TOWN_HALL = layers(
  plot(PAVEMENT),
  pennant(0, -192, 28, RED),
  shape("M-40-156C-42-208 42-208 40-156Z", "#45C4A8"),
  shade("M12-193Q40-186 40-156H20Q24-178 12-193Z"),
  box(-36, -156, 72, 50, 0, CREAM),
  box(-44, -162, 88, 10, 4, WHITE, 4),
  wall(-104, 208, 92, "#E8C48E"),
  door(0, 36, 68, "#B0453C"),
  bothSides(
    box(32, -90, 18, 80, 2, WHITE, 4),
    box(78, -90, 18, 80, 2, WHITE, 4),
    box(57, -66, 14, 30, 7, GLASS, 3),
  ),
  shape("M-118-88V-98L0-138L118-98V-88Z", CREAM),
  disc(0, -122, 22, WHITE, 4.5),
  line("M0-136v14l9 7", 4),
  box(-112, -14, 224, 13, 2, CREAM, 4),
  box(-94, -2, 188, 13, 2, CREAM, 4),
  shape("M-16-14H16L24 20H-24Z", RED, 3.5),
  shape("M-106-62Q0-42 106-62V-48Q0-28-106-48Z", RED, 4),
  bow(0, -45, RED, { size: 1.2 }),
  at(
    84,
    -14,
    { turn: -24 },
    bothSides(
      shape("M-5 4L16-52Q22-20 6 6Z", STEEL, 3.5),
      tube("M4 18a9 9 0 1 0 18 0a9 9 0 1 0-18 0", GOLD, 4, 3),
    ),
    disc(0, -2, 4, INK, 0),
  ),
  line("M-112-100q-8-22 0-44M112-100q10-16 2-34", 2.5),
  oval(-112, -158, 13, 16, ROSE, 3.5),
  oval(112, -150, 13, 16, TEAL, 3.5),
);

export const DOWNTOWN: Record<string, Svg> = {
  tavern: TAVERN,
  "bowling-alley": BOWLING_ALLEY,
  "burger-joint": BURGER_JOINT,
  "comic-shop": COMIC_SHOP,
  "police-station": POLICE_STATION,
  "town-hall": TOWN_HALL,
};
