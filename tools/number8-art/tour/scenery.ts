// What fills the land between the tour's stops. Each piece stands on (0, 0), and is drawn in its
// district's light and with a soft outline, so that the landmarks stand out. A large piece is about
// 150 wide and tall, a medium one 80 by 100, and a small one 40 by 30.

import { face } from "../parts/face.ts";
import { GOLD, INK, LIME, ORANGE, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  layers,
  line,
  outlinedIn,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { donut } from "../parts/props.ts";
import { bush, glow, LAMPLIGHT, pine } from "./parts.ts";

function grounded(reach: number, ...parts: Svg[]): Svg {
  return layers(faint(0.12, oval(6, 0, reach, reach / 5, INK, 0)), ...parts);
}

function windows(x: number, y: number, columns: number, rows: number, fill: string): Svg {
  const each = (i: number): string =>
    `M${x + (i % columns) * 24} ${y + Math.floor(i / columns) * 26}h14v16h-14Z`;
  return patch(times(columns * rows, each), fill);
}

function tree(leaves: string, light: string, fruit?: string): Svg {
  return grounded(
    34,
    box(-6, -40, 12, 40, 3, "#B98560", 3.5),
    puff(
      [
        [-20, -50, 20],
        [0, -72, 25],
        [20, -50, 20],
        [0, -46, 18],
      ],
      leaves,
      3.5,
    ),
    line("M-15-76q5-10 15-10", 6, light),
    fruit ? line("M-20-50v.1M10-68v.1M20-46v.1M-2-46v.1", 9, fruit) : "",
  );
}

function cottage(walls: string, roof: string, glass: string): Svg {
  return grounded(
    74,
    box(24, -112, 16, 36, 2, roof, 3.5),
    box(-54, -64, 108, 64, 2, walls, 3.5),
    shade("M40-64h14V0H40Z"),
    shape("M-66-60L-40-102H40L66-60Z", roof, 3.5),
    box(-40, -46, 28, 24, 3, glass, 3),
    line("M-26-46v24", 3),
    box(4, -44, 26, 44, 4, roof, 3),
  );
}

function offices(storeys: number, walls: string, trim: string): Svg {
  const top = -44 - storeys * 26;
  return grounded(
    72,
    box(-34, top - 20, 30, 18, 3, trim, 3.5),
    box(-56, top, 112, -top, 2, walls, 3.5),
    shade(`M46 ${top}h10V0H46Z`),
    box(-61, top - 6, 122, 11, 3, trim, 3.5),
    windows(-46, top + 14, 4, storeys, "#FFF6DA"),
    box(-12, -26, 24, 26, 2, trim, 3),
  );
}

function car(paint: string): Svg {
  return grounded(
    44,
    shape("M-40-8V-22Q-40-28-28-29L-20-46H14L26-29Q42-28 42-18V-8Z", paint, 3.5),
    patch("M-20-29l5-11h10v11ZM0-29v-11h11l7 11Z", "#FFF6DA"),
    disc(-21, -7, 9, "#8A7484", 3.5),
    disc(23, -7, 9, "#8A7484", 3.5),
  );
}

function lamp(post: string, isLit: boolean): Svg {
  return grounded(
    14,
    isLit ? glow(0, -72, 42) : "",
    tube("M0-2V-62", post, 3, 2.5),
    shape("M-7-60L-12-82L0-91L12-82L7-60Z", LAMPLIGHT, 3.5),
  );
}

function rocks(fill: string): Svg {
  return grounded(
    42,
    shape("M-36 0L-30-32L-8-48L16-38L24 0Z", fill, 3.5),
    shade("M-8-48L16-38L24 0H0L4-28Z"),
    shape("M12 3L18-18L34-20L42 3Z", fill, 3.5),
  );
}

function flowers(petals: string): Svg {
  return layers(
    ...[
      [-12, -10],
      [4, -20],
      [15, -5],
    ].map(([x = 0, y = 0]) =>
      at(
        x,
        y,
        {},
        line("M0 0v10", 2.5),
        line(
          times(5, (i) => `M${polar(4, i * 72)}v.1`),
          6,
          petals,
        ),
        disc(0, 0, 2.5, GOLD, 0),
      ),
    ),
  );
}

function tuft(colour: string): Svg {
  return line("M-8 0l-5-11M0 0v-16M8 0l6-11", 4, colour);
}

function outlined(colour: string, pieces: Record<string, Svg>): [string, Svg][] {
  return Object.entries(pieces).map(([name, svg]) => [name, outlinedIn(colour, svg)]);
}

const MORNING = outlined("#478A4E", {
  "cottage-pink": cottage("#FAD9E4", "#E8907F", "#E6F7FF"),
  "cottage-yellow": cottage("#FFEBAE", "#8FA5E0", "#E6F7FF"),
  "cottage-mint": cottage("#DDF5EA", "#C7976F", "#E6F7FF"),
  washing: grounded(
    70,
    tube("M-66 0V-80M66 0V-80", "#D9B384", 3, 2.5),
    line("M-66-74Q0-58 66-74", 2.5),
    shape("M-50-70l30 4l8 12l-9 5l-3 22l-26-3l2-22l-9-6Z", WHITE, 3),
    shape("M-4-66h34l3 40H18L13-48L9-26H-6Z", "#8FB5F0", 3),
    shape("M42-69l11-2l2 20l6 4l-5 8l-12-6Z", "#F5A0B8", 3),
  ),
  swing: grounded(
    66,
    tube("M-64 0L-46-92L-30 0M64 0L46-92L30 0M-46-92H46", "#F0968A", 4, 3),
    line("M-14-88l6 60M12-88l6 60", 2.5),
    box(-14, -30, 38, 8, 3, "#FFE070", 3),
  ),
  allotment: layers(
    box(-70, -62, 140, 62, 14, "#C7976F", 3.5),
    line("M-56-38H56M-56-12H56", 4, "#AD7C56"),
    times(
      4,
      (i) =>
        disc(i * 32 - 48, -46, 11, "#9BDD7A", 3) +
        oval(i * 32 - 48, -19, 13, 10, "#FFAE57", 3) +
        line(`M${i * 32 - 48}-33v7`, 3),
    ),
  ),
  oak: tree("#68BE5E", "#A5E08C"),
  "apple-tree": tree("#7CCB62", "#B5E89A", "#F0705F"),
  "cherry-tree": tree("#FBC4DA", "#FFE8F1", WHITE),
  daisies: flowers(WHITE),
  pinks: flowers("#FFB3D1"),
  grass: tuft("#6DB854"),
});

const AFTERNOON = outlined("#A87A5C", {
  "offices-lilac": offices(4, "#D3C0EE", "#A893DB"),
  "offices-brick": offices(3, "#F2B196", "#D98A78"),
  "offices-blue": offices(4, "#AEDAE6", "#7DB5CF"),
  boutique: grounded(
    76,
    box(-62, -96, 124, 96, 2, "#FFF1D0", 3.5),
    box(-67, -104, 134, 12, 3, "#8FCDB5", 3.5),
    box(-50, -50, 60, 36, 3, "#D5EEF5", 3),
    box(22, -50, 28, 50, 3, "#8FCDB5", 3),
    times(6, (i) =>
      shape(`M${i * 22 - 66}-78h22v16a11 11 0 0 1-22 0Z`, i % 2 ? WHITE : "#F5A0A8", 3),
    ),
  ),
  fountain: grounded(
    76,
    shape("M-66-26v14a66 18 0 0 0 132 0v-14Z", "#E8DCD2", 3.5),
    oval(0, -26, 66, 18, "#9FDDF2", 3.5),
    box(-7, -62, 14, 38, 4, "#F5EDE4", 3),
    shape("M-28-66H28Q0-40-28-66Z", "#F5EDE4", 3),
    bothSides(line("M0-70C4-120 44-104 46-38M2-70Q16-92 24-72", 5, "#74CBEE")),
  ),
  "street-tree": layers(oval(0, -2, 34, 11, "#B5D67A", 3), tree("#A3CC62", "#CFE896")),
  "autumn-tree": tree("#F5B35C", "#FFD996"),
  "car-red": car("#F0968A"),
  taxi: car("#FFD95C"),
  "street-lamp": lamp("#8FB5B0", false),
  "cafe-table": grounded(
    36,
    line("M0 0V-70M-30 0v-26M-30-12h12V0M30 0v-26M30-12H18V0", 3.5),
    box(-17, -28, 34, 6, 3, WHITE, 3),
    shape("M-40-56Q0-104 40-56Z", "#F5A0A8", 3.5),
    patch("M-13-58Q0-100 13-58Z", WHITE),
  ),
  cobbles: patch("M-22-20h20v9h-20ZM2-20h20v9H2ZM-10-8h20v9h-20Z", "#E8BE84"),
  pigeon: layers(
    line("M0-4v5", 2.5),
    shape("M-16-14L-4-15Q0-28 9-22L15-19L10-16Q8 4-16-14Z", "#D5D0E4", 2.5),
  ),
});

const DUSK = outlined("#7D4A78", {
  factory: grounded(
    78,
    puff(
      [
        [46, -132, 10],
        [58, -144, 13],
      ],
      "#F5C9CE",
      0,
    ),
    shape("M34-60l3-58h16l3 58Z", "#C97F8E", 3.5),
    shape("M-66 0V-62L-30-88V-62L6-88V-62H66V0Z", "#B585B0", 3.5),
    windows(-54, -46, 5, 1, LAMPLIGHT),
  ),
  "water-tower": grounded(
    50,
    line("M-34 0L-24-70M34 0L24-70M-32-12L26-56M32-12L-26-56", 4.5),
    box(-38, -120, 76, 54, 12, "#F5C2B8", 3.5),
    line("M-36-102h72M-36-84h72", 2.5),
    shape("M-46-116L0-146L46-116Z", "#A878B0", 3.5),
  ),
  caravan: grounded(
    72,
    line("M54-18h22V0", 4),
    shape("M-62-14V-50Q-62-80-30-80H24Q56-80 56-44V-14Z", "#FBDCCB", 3.5),
    patch("M-60-34H54v12H-60Z", "#7DB5C2"),
    box(-46, -64, 40, 22, 8, LAMPLIGHT, 3),
    box(12, -64, 24, 50, 6, "#D98A9A", 3),
    disc(-22, -11, 12, "#8A6490", 3.5),
  ),
  windmill: grounded(
    50,
    shape("M-32 0L-18-92Q0-112 18-92L32 0Z", "#E8B0B0", 3.5),
    box(-9, -30, 18, 30, 7, LAMPLIGHT, 3),
    times(4, (i) => at(0, -90, { turn: i * 90 + 35 }, shape("M0 0V-62H17V-16H0", "#FCE4D4", 3.5))),
  ),
  palm: grounded(
    26,
    tube("M-4 0Q8-36 2-72", "#C98F7D", 7, 3),
    at(
      2,
      -74,
      {},
      bothSides(shape("M0 0Q24-16 42 12Q20 2 0 0Q6-32 34-22Q16-14 0 0Z", "#7FA88A", 3.5)),
    ),
  ),
  "dusk-tree": tree("#B86FA0", "#DB9ABD"),
  "dusk-rocks": rocks("#D9A3B0"),
  "dusk-lamp": lamp("#A878B0", true),
  reeds: tuft("#A8628C"),
  pebbles: faint(0.4, oval(-9, -5, 10, 6, "#FFE0D0", 0), oval(11, -1, 6, 4, "#FFE0D0", 0)),
});

const NIGHT = outlined("#1E2552", {
  wood: grounded(
    76,
    pine(-44, -10, 0.85, "#2C6A78"),
    pine(42, -12, 0.95, "#2C6A78"),
    pine(0, 2, 1.2, "#35808A"),
  ),
  crag: grounded(
    80,
    shape("M-76 0L-44-72L-28-60L4-128L44-62L54-70L78 0Z", "#6470AD", 3.5),
    patch("M4-124L25-90L11-96L2-84L-5-96L-13-88Z", "#D5DCFA"),
    shade("M4-128L44-62L54-70L78 0H20L24-52Z"),
  ),
  cabin: layers(glow(-26, -34, 56), cottage("#8A6F94", "#4F4A8C", LAMPLIGHT)),
  pine: grounded(32, pine(0, 0, 0.88, "#35808A")),
  spruce: grounded(30, pine(0, 0, 0.78, "#3F6FA0")),
  "watchful-bush": grounded(
    38,
    at(0, 0, { size: 1.4 }, bush(0, 0, "#2C6A78")),
    oval(-7, -16, 4, 6, LAMPLIGHT, 0),
    oval(7, -16, 4, 6, LAMPLIGHT, 0),
  ),
  lantern: lamp("#6470AD", true),
  fireflies: layers(
    glow(-10, -20, 13, LIME),
    glow(13, -6, 10, LIME),
    line("M-10-20v.1M13-6v.1", 5, "#F0FFB0"),
  ),
  toadstool: layers(
    box(-4, -12, 8, 12, 3, "#D5DCFA", 2.5),
    shape("M-14-10C-12-30 12-30 14-10Z", "#C77FD9", 2.5),
    line("M-5-17v.1M5-15v.1", 4, WHITE),
  ),
  heather: tuft("#5A7FB0"),
});

const RIPPLE = line("M-22 0q7-7 14 0t15 0t15 0", 4, "#E6F7FF");

const AFLOAT = outlined("#35709E", {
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

const HORIZON = outlined("#1E2552", {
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

const GOODS_TRAIN = outlined("#6B4468", {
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

export const SCENERY = new Map([
  ...MORNING,
  ...AFTERNOON,
  ...DUSK,
  ...NIGHT,
  ...AFLOAT,
  ...HORIZON,
  ...GOODS_TRAIN,
]);
