import { train } from "../cards/skip.ts";
import { PLUM } from "../cards/wild.ts";
import { BART } from "../cast/bart.ts";
import { BURNS } from "../cast/burns.ts";
import { FLANDERS } from "../cast/flanders.ts";
import { HOMER, HOMER_SKIN } from "../cast/homer.ts";
import { LISA } from "../cast/lisa.ts";
import { MARGE } from "../cast/marge.ts";
import { MOE } from "../cast/moe.ts";
import { UNIFORM, WIGGUM } from "../cast/wiggum.ts";
import { hand, limb, shoe, standing, striding } from "../parts/bean.ts";
import { face } from "../parts/face.ts";
import { letters } from "../parts/lettering.ts";
import {
  BLUE,
  BROWN,
  CREAM,
  DOUGH,
  GOLD,
  GRAY,
  GREEN,
  ICE,
  INK,
  LIME,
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
  filled,
  inside,
  line,
  outlinedIn,
  oval,
  type Placing,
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
import { cloud, donut, footing, sparkle } from "../parts/props.ts";
import { numeral } from "../parts/small-card.ts";

const EDGE =
  "M27 3H373A24 24 0 0 1 397 27V273A24 24 0 0 1 373 297H27A24 24 0 0 1 3 273V27A24 24 0 0 1 27 3Z";

function scene(sky: string, ...parts: Svg[]): Svg {
  return picture(400, 300, patch(EDGE, sky), inside(EDGE, ...parts), line(EDGE, 6));
}

function ground(fill: string, y: number): Svg {
  return shape(`M-10 ${y}Q200 ${y - 20} 410 ${y}V310H-10Z`, fill);
}

/** A playing card 54 by 76, about its middle. */
function playingCard(x: number, y: number, placing: Placing, fill: string, mark: Svg): Svg {
  return at(
    x,
    y,
    placing,
    box(-27, -38, 54, 76, 8, fill),
    box(-19, -30, 38, 42, 6, CREAM, 0),
    at(0, -10, {}, mark),
  );
}

const SKIP_SIGN = line("M-12 1a12 12 0 1 0 24 0a12 12 0 1 0-24 0M-8 9L8-7", 5.5);

const DONUT_DAY = scene(
  "#FFC4DF",
  at(274, 150, {}, sunburst(14, 360, "#FFDDED")),
  ground(TEAL, 262),
  donut(40, 40, { size: 0.62, turn: 20 }, BROWN),
  donut(176, 34, { size: 0.5, turn: -30 }, WHITE),
  donut(362, 38, { size: 0.56 }, LIME),
  footing(282, 268, 92),
  at(
    282,
    166,
    { turn: 8 },
    disc(0, 0, 102, DOUGH),
    shape(
      "M-92-20C-76-118 76-118 92-20C100 14 78 20 75 42S42 56 26 72S-16 66-36 69S-56 42-75 34S-95 6-92-20Z",
      ROSE,
      4,
    ),
    line("M-62-44l12-12M58 24l9-12M-14 58h15M62-44l9 11", 8, WHITE),
    line("M-10-76l15 2M-70 4l6 13M32 50l10-7", 8, YELLOW),
    line("M34-68l12 8M-46 42l10 8M72-10v-8", 8, TEAL),
    disc(0, 0, 44, "#FFF5B0"),
    inside("M-44 0V-90H60V0H44A44 44 0 0 1-44 0Z", at(0, 2, { size: 0.8 }, PLUM)),
    line("M-44 0A44 44 0 0 0 44 0"),
  ),
  at(
    98,
    182,
    { size: 0.72 },
    footing(0, 130, 90),
    striding(NAVY, RED),
    limb("M-62 30Q-112 0-100-56M62 30Q112 0 100-56", HOMER_SKIN),
    at(0, 0, { turn: -4 }, HOMER.body(["happy", "laugh"])),
    bothSides(hand(100, -64, "open", { turn: 8 })),
  ),
  sparkle(196, 92),
  sparkle(26, 96, 0.8, YELLOW),
);

const MELTDOWN = scene(
  "#F5502A",
  at(140, 130, {}, sunburst(12, 380, ORANGE)),
  ground(SLATE, 258),
  ...[BLUE, YELLOW, RED, GREEN, BLUE].map((fill, i) =>
    at(
      140,
      190,
      { turn: (i - 2) * 22 },
      playingCard(0, -134, { size: 0.86 }, fill, numeral(["3", "7", "12", "5", "9"][i] ?? "")),
    ),
  ),
  shape("M20 276C20 252 70 254 140 254S262 254 262 274S200 290 140 288S20 298 20 276Z", LIME),
  filled(
    "M56 268Q98 200 88 122H192Q182 200 224 268Q140 284 56 268Z",
    STEEL,
    shape("M40 236Q140 254 240 236V254Q140 272 40 254Z", RED, 4),
    shade("M168 120Q162 210 194 290H240V120Z"),
  ),
  at(140, 224, { size: 0.74 }, face(["anxious", "grimace"])),
  shape(
    "M82 122C74 100 104 96 116 104C126 88 156 90 164 104C180 94 206 104 198 124V164C198 176 182 176 182 164V146Q174 136 166 146C164 160 148 160 146 146Q130 136 116 146Q106 140 100 150V182C100 194 82 194 82 182Z",
    LIME,
  ),
  line("M96 116q6-6 14-2M132 110q8-4 16 0", 5, WHITE),
  at(
    314,
    192,
    { size: 0.68 },
    striding(PURPLE, SLATE),
    limb("M-62 30Q-110 10-96-44M62 30Q110 10 96-44", PURPLE),
    at(0, 0, { turn: 7 }, BURNS.body(["anxious", "shout"])),
    bothSides(hand(96, -52, "open", { turn: 6 })),
  ),
  puff(
    [
      [40, 150, 8],
      [28, 186, 5],
      [234, 150, 6],
    ],
    LIME,
    3.5,
  ),
  at(
    358,
    44,
    {},
    line("M-28-14l-9-6M28-14l8-6M-30 6h-10", 5, YELLOW),
    shape("M-17 14V-2C-17-26 17-26 17-2V14Z", RED),
    line("M-7-4q0-6 5-8", 4, WHITE),
    box(-23, 12, 46, 10, 4, STEEL, 4),
  ),
);

const SNOW_DAY = scene(
  "#6FBDF5",
  patch("M0 170Q80 110 170 160T400 140V300H0Z", "#B5E0FF"),
  at(
    246,
    170,
    { turn: 7, size: 1.02 },
    train(),
    puff(
      [
        [44, -68, 10],
        [62, -78, 13],
        [84, -80, 14],
        [106, -72, 12],
        [120, -62, 8],
      ],
      WHITE,
      4,
    ),
    shape("M56-52l6 22l6-22M92-52l5 16l5-16M108-52l6 26l6-26", ICE, 3),
    shape("M-58-92C-58-136 8-136 8-92Z", TEAL),
    puff([[-25, -132, 11]], WHITE, 4),
    box(-64, -100, 78, 20, 9, WHITE),
  ),
  shape(
    "M-10 250Q50 226 110 240C130 206 160 226 182 222C206 214 214 236 240 228C270 196 300 224 322 206C350 180 384 200 410 210V310H-10Z",
    WHITE,
  ),
  line("M170 262q30-12 60 0M290 250q34-16 66-6", 5, "#B5E0FF"),
  at(
    74,
    196,
    { size: 0.6 },
    tube("M-76 134H70Q104 134 100 106", RED, 9),
    line("M-44 112v20M44 112v20", 8),
    box(-80, 96, 160, 18, 8, WOOD),
    limb("M-62 30Q-104 10-94-40M62 30Q112 0 100-56", "#8EDCFF"),
    BART.body(["happy", "laugh"]),
    shape("M-74 8Q0 38 74 8L76 28Q30 46-30 44L-34 80L-60 76L-54 38L-76 28Z", RED),
    hand(-94, -48, "open", { turn: -10, mirror: true }),
    disc(104, -88, 27, WHITE),
    hand(100, -58, "fist"),
  ),
  ...[
    [36, 40, 1],
    [110, 62, 0.7],
    [168, 28, 0.8],
    [306, 36, 1],
    [370, 76, 0.75],
  ].map(([x = 0, y = 0, size = 1]) =>
    at(
      x,
      y,
      { size },
      line(
        times(3, (i) => `M${polar(16, i * 60)}L${polar(16, i * 60 + 180)}`),
        5,
        WHITE,
      ),
    ),
  ),
  line("M76 26h.1M26 96h.1M162 96h.1M268 22h.1M350 28h.1M384 130h.1M276 62h.1", 8, WHITE),
);

const GARAGE_SALE = scene(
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
  playingCard(140, 164, { turn: -5, size: 1.5 }, PINK, SKIP_SIGN),
  filled(
    "M22 220H232V254H22Z",
    WHITE,
    line(
      times(5, (i) => `M${43 + i * 42} 214v46`),
      20,
      RED,
    ),
  ),
  line("M170 186Q190 186 192 204", 3),
  at(
    194,
    226,
    { turn: -12 },
    shape("M-24 34H24V-10L0-30L-24-10Z", YELLOW),
    disc(0, -16, 3.5, INK, 0),
    letters("5¢", 0, 23, 36),
  ),
);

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

const BLACKOUT = scene(
  "#1F1A4A",
  patch(
    "M0 300V120h44V84h52v52h30V100l30-26l30 26v30h38V70h56v44h34q10-30 4-56h44q-6 26 4 56h34V300Z",
    "#352C6E",
  ),
  shape("M52 18a26 26 0 1 0 26 34a22 22 0 0 1-26-34Z", CREAM, 0),
  line("M120 30h.1M196 44h.1M292 24h.1M378 30h.1M240 18h.1", 5, CREAM),
  patch("M0 262Q200 246 400 262V300H0Z", "#2A2358"),
  patch("M168 186L400 84V290L168 206Z", "#FFF0A0"),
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
    box(84, -4, 46, 24, 6, RED),
    shape("M124-4L146-14V30L124 20Z", STEEL),
    hand(102, 18, "fist"),
  ),
  eyesInTheDark(186, 130, -8),
  eyesInTheDark(254, 94, 10),
  eyesInTheDark(186, 262, 6),
);

const MONORAIL = scene(
  "#FFE070",
  at(300, 130, {}, sunburst(14, 400, "#FFEEA6")),
  cloud(330, 44, { size: 0.8 }),
  patch("M0 300V250h30v-24h40v34h50v-20l24-18l24 18v24h70v-36h46v30h50v-22h66V300Z", "#F5B352"),
  at(
    200,
    196,
    { turn: -7 },
    ...[-110, 110].map((x) => shape(`M${x - 16} 20h32l8 120h-48Z`, STEEL)),
    box(-230, 8, 460, 24, 0, SLATE),
    filled(
      "M-90-96H70C130-96 178-44 180-14Q180 8 156 8H-90Q-102 8-102-4V-84Q-102-96-90-96Z",
      WHITE,
      shape("M-110-22H190V-8H-110Z", RED, 0),
      shade("M-110-8H190V10H-110Z"),
    ),
    filled(
      "M62-82H78Q122-76 152-34H62Z",
      ICE,
      at(94, -28, { size: 0.36 }, HOMER.body(["open", "shout"])),
    ),
    filled(
      "M-84-82H-26V-34H-84Z",
      ICE,
      at(-55, -34, { size: 0.32 }, LISA.body(["anxious", "wobble"])),
    ),
    filled(
      "M-12-82H46V-34H-12Z",
      ICE,
      at(17, -34, { size: 0.32 }, MARGE.body(["anxious", "grimace"])),
    ),
    disc(164, -15, 6, YELLOW, 3),
    line("M-186-12h56M-164-34h42", 6, WHITE),
    line("M-102-16h-12l-6-8", 6),
    sparkle(-110, 6, 0.9, ORANGE),
  ),
  `<path d="M92 168Q62 156 58 122" stroke-dasharray="2 11"/>`,
  playingCard(
    62,
    70,
    { turn: -24, size: 1.1 },
    TEAL,
    at(1, 13, { size: 0.36 }, face(["anxious", "sing"])),
  ),
  at(
    158,
    48,
    { turn: -8 },
    shape(starPath(10, 38, 29), RED, 4.5),
    letters("-1", 0, 14, 42, { fill: WHITE }),
  ),
);

const SPITE_FENCE = scene(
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

const LOTTERY = scene(
  "#2FB5A5",
  at(250, 130, {}, sunburst(14, 400, "#5BD0BF")),
  ground(PURPLE, 266),
  at(
    96,
    176,
    { size: 0.72 },
    footing(0, 146, 70),
    limb("M-24 84Q-44 112-70 98M26 82Q46 112 70 98", SLATE),
    shoe(-72, 100, BROWN, { turn: -56, mirror: true }),
    shoe(72, 100, BROWN, { turn: 56 }),
    limb("M-62 30Q-112 0-100-56M62 30Q116 10 128-36", "#B4C0DC"),
    at(0, 0, { turn: -5 }, MOE.body(["happy", "laugh"])),
    hand(-100, -64, "open", { turn: -8, mirror: true }),
  ),
  at(
    280,
    118,
    { turn: -9 },
    shape("M-94-62H94V-16A16 16 0 0 0 94 16V62H-94V16A16 16 0 0 0-94-16Z", YELLOW),
    outlinedIn(ORANGE, box(-68, -49, 136, 98, 10, CREAM, 4)),
    letters("+2", 0, 32, 96, { fill: RED, edge: 4 }),
  ),
  hand(190, 152, "fist", { turn: 30, size: 0.8 }),
  ...[RED, BLUE, ORANGE].map((fill, i) =>
    at(
      222 + i * 62,
      254 - (i % 2) * 20,
      { turn: i * 18 - 16 },
      disc(0, 0, 28, fill),
      disc(0, 0, 17, WHITE, 0),
      letters("8", 0, 9, 28),
    ),
  ),
  ...[
    [40, 38],
    [164, 40],
    [372, 196],
  ].map(([x = 0, y = 0]) => disc(x, y, 13, YELLOW, 4) + line(`M${x} ${y - 5}v10`, 3)),
  sparkle(104, 32),
  sparkle(218, 26, 0.8, PINK),
  sparkle(378, 26, 0.9),
);

/** The scene on each Springfield Event's card. The screen supplies its title. */
export const TWISTS: Record<string, Svg> = {
  "donut-day": DONUT_DAY,
  meltdown: MELTDOWN,
  "snow-day": SNOW_DAY,
  "garage-sale": GARAGE_SALE,
  blackout: BLACKOUT,
  monorail: MONORAIL,
  "spite-fence": SPITE_FENCE,
  lottery: LOTTERY,
};
