import { bean } from "../parts/bean.ts";
import { ROSE, YELLOW } from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  faint,
  layers,
  line,
  outlinedIn,
  oval,
  patch,
  type Svg,
  shape,
  sunburst,
  times,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { footing, mug } from "../parts/props.ts";

const TIMBER = "#7A4B3C";
const BOTTLE_GLASS = ["#5E9A6B", "#C98A45", "#9A5A86", "#5A86AD", "#B8574E"];

function bottles(y: number, seed: number): Svg {
  return times(12, (i) => {
    const tall = 50 + ((i * 7 + seed) % 3) * 13;
    return at(
      666 + i * 53,
      y,
      {},
      shape(
        `M-17 0V${-tall + 12}q0-10 11-15v-22h12v22q11 5 11 15V0Z`,
        BOTTLE_GLASS[(i * 3 + seed) % 5] ?? TIMBER,
        4,
      ),
      box(-11, -32, 22, 20, 3, "#D9BF9A", 0),
    );
  });
}

function lamp(x: number): Svg {
  return at(
    x,
    0,
    {},
    faint(0.07, patch("M-60 150L-260 700H260L60 150Z", YELLOW), disc(0, 150, 110, YELLOW, 0)),
    line("M0 0V96", 6),
    disc(0, 152, 22, "#FFEFA8", 4),
    shape("M-72 152C-68 76 68 76 72 152Z", "#3F8F6B", 4),
    line("M-46 134q6-20 26-27", 6, "#74BD94"),
  );
}

function stool(x: number): Svg {
  return at(
    x,
    830,
    {},
    faint(0.8, footing(0, 170, 76)),
    tube("M-34 20L-50 166M34 20L50 166M-42 108h84", TIMBER, 11, 4),
    box(-64, -14, 128, 42, 20, "#B0484F", 4),
    line("M-42-1h44", 6, "#D1757A"),
  );
}

const DARTBOARD = layers(
  disc(0, 0, 74, "#35283F", 4),
  disc(0, 0, 60, "#D9BF9A", 0),
  sunburst(10, 60, "#4B3A52"),
  line("M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0", 7, "#B0484F"),
  disc(0, 0, 9, "#3F8F6B", 3),
  line("M96-50l26-20M-84 76l-26 16", 4),
  shape("M118-66l4-20l16 20ZM-106 90l-20-4l12 22Z", "#E0B04F", 3),
);

const JUKEBOX = layers(
  shape("M-120 0V-260a120 120 0 0 1 240 0V0Z", TIMBER, 4),
  tube("M-94-14V-260a94 94 0 0 1 188 0V-14", "#E0A04F", 20, 4),
  line("M-94-14V-260a94 94 0 0 1 188 0V-14", 6, "#E87FA6"),
  shape("M-64-220V-260a64 64 0 0 1 128 0V-220Z", "#7FB8C4", 4),
  disc(0, -264, 32, "#35283F", 3),
  disc(0, -264, 10, "#E87FA6", 0),
  box(-64, -200, 128, 32, 6, "#D9BF9A", 4),
  line(
    times(5, (i) => `M${-44 + i * 22}-184v.1`),
    10,
    "#B0484F",
  ),
  box(-64, -148, 128, 124, 10, "#4B3A52", 4),
  line(
    times(5, (i) => `M${-44 + i * 22}-132v92`),
    5,
    "#B98A5A",
  ),
);

const NIGHT_WINDOW = layers(
  shape("M-100 120V-30a100 100 0 0 1 200 0V120Z", TIMBER, 4),
  shape("M-82 104V-30a82 82 0 0 1 164 0V104Z", "#3B4A8C", 4),
  patch("M30-78a30 30 0 1 0 32 40a26 26 0 0 1-32-40", "#F5E6B0"),
  line("M-46-50v.1M-24 30v.1M50 44v.1M-56 70v.1", 7, "#F5E6B0"),
  tube("M0-112V104M-82 0H82", TIMBER, 8, 3),
);

export function tavern(): Svg {
  return picture(
    1920,
    1080,
    outlinedIn(
      "#33203A",
      box(0, 0, 1920, 1080, 0, "#55385C", 0),
      line(
        times(24, (i) => `M${40 + i * 80} 0V600`),
        30,
        "#5B3D62",
      ),
      box(-10, 580, 1940, 300, 0, "#623D3A", 4),
      times(12, (i) => box(18 + i * 160, 620, 124, 210, 8, "#573536", 0)),
      box(-10, 566, 1940, 24, 0, TIMBER, 4),
      box(-10, 870, 1940, 220, 0, "#4A3038", 4),
      line(
        times(17, (i) => `M${i * 120} 872L${i * 170 - 400} 1080`),
        3,
        "#3D2733",
      ),
      box(-10, -10, 1940, 50, 0, "#623D3A", 4),
      shape("M606 640V250Q960 150 1314 250V640Z", TIMBER, 4),
      shape("M630 640V268Q960 176 1290 268V640Z", "#45304F", 4),
      bottles(400, 0),
      bottles(545, 2),
      box(618, 400, 684, 16, 4, "#96604A", 4),
      box(618, 545, 684, 16, 4, "#96604A", 4),
      at(190, 330, {}, NIGHT_WINDOW),
      at(460, 380, {}, DARTBOARD),
      at(
        1490,
        370,
        { turn: -5 },
        box(-92, -92, 184, 184, 22, "#3F2A4A", 4),
        faint(0.2, disc(0, 0, 78, ROSE, 0)),
        line(
          "M-44-26V44q0 10 10 10h48q10 0 10-10V-26M24-10c42-8 42 52 0 44M-22-4v36M2-4v36",
          8,
          "#F5C86B",
        ),
        line("M-46-28c-18-20 6-36 18-24c8-18 32-14 36 0c20-10 34 16 16 24Z", 8, "#FFC2DD"),
      ),
      at(
        1750,
        300,
        { turn: 4 },
        box(-64, -80, 128, 150, 5, "#B98A5A", 4),
        box(-50, -66, 100, 122, 2, "#7FA8A0", 3),
        at(0, 4, { size: 0.42 }, bean("#D9BF9A", ["sly", "smirk"])),
      ),
      at(1740, 900, {}, JUKEBOX),
      box(380, 680, 1160, 230, 0, TIMBER, 4),
      times(6, (i) => box(408 + i * 188, 724, 164, 150, 10, "#6B4137", 3)),
      box(352, 652, 1216, 42, 16, "#A56D4C", 4),
      line("M390 666H1530", 5, "#BF8860"),
      faint(0.9, mug(540, 618, { size: 1.15 }), mug(1220, 618, { size: 1.15, mirror: true })),
      at(
        1420,
        652,
        {},
        box(-40, -96, 80, 96, 16, "#8FB592", 4),
        box(-32, -110, 64, 18, 5, "#B98A5A", 4),
        ...[
          [-15, -22],
          [16, -28],
          [-6, -58],
        ].map(([x = 0, y = 0]) => oval(x, y, 14, 17, "#E8E2C4", 3)),
      ),
      ...[510, 810, 1110, 1410].map(stool),
      ...[380, 960, 1540].map(lamp),
    ),
  );
}
