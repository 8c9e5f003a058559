import { letters } from "../parts/lettering.ts";
import { CREAM, PINK, WHITE } from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  filled,
  layers,
  line,
  outlinedIn,
  oval,
  patch,
  puff,
  type Svg,
  shade,
  shape,
  times,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { cloud, donut } from "../parts/props.ts";

const GLASS = "#DDF3FF";

function windows(x: number, y: number, columns: number, rows: number): Svg {
  return times(columns * rows, (i) =>
    at(
      x + (i % columns) * 58,
      y + Math.floor(i / columns) * 68,
      {},
      box(0, 0, 36, 46, 5, GLASS, 4),
      line("M18 0v46M0 22h36", 3),
    ),
  );
}

function awning(x: number, y: number, stripes: number, fill: string): Svg {
  return times(stripes, (i) =>
    shape(`M${x + i * 30} ${y}h30v30a15 15 0 0 1-30 0Z`, i % 2 ? CREAM : fill, 4),
  );
}

function tree(x: number, y: number, size: number): Svg {
  return at(
    x,
    y,
    { size },
    box(-9, -70, 18, 70, 4, "#B98560", 4),
    puff(
      [
        [-34, -84, 30],
        [0, -120, 38],
        [34, -86, 31],
        [0, -78, 28],
      ],
      "#74C46B",
      4,
    ),
    line("M-20-126q8-14 22-14", 7, "#A5E08C"),
  );
}

function house(x: number, wall: string, roof: string): Svg {
  return at(
    x,
    0,
    {},
    box(40, -236, 28, 70, 3, "#D99484", 4),
    box(-90, -140, 180, 140, 0, wall, 4),
    shape("M-110-134L0-236L110-134Z", roof, 4),
    disc(0, -172, 16, GLASS, 4),
    windows(-68, -100, 1, 1),
    box(8, -96, 52, 96, 8, roof, 4),
    disc(48, -46, 4, CREAM, 0),
  );
}

function shop(x: number, height: number, wall: string, trim: string): Svg {
  return at(
    x,
    0,
    {},
    box(-100, -height, 200, height, 0, wall, 4),
    box(-110, -height - 14, 220, 24, 6, trim, 4),
    windows(-76, -height + 30, 3, Math.floor((height - 150) / 68)),
    box(-82, -96, 100, 72, 5, GLASS, 4),
    line("M-62-36l26-30M-40-36l14-16", 5, WHITE),
    box(36, -96, 46, 96, 5, trim, 4),
    awning(-105, -130, 7, trim),
  );
}

const TOWN_HALL = layers(
  line("M0-400v-64", 5),
  shape("M0-464h48l-12 15l12 15H0Z", "#F58C82", 4),
  shape("M-56-340C-56-424 56-424 56-340Z", "#7FD1C7", 4),
  box(-52, -340, 104, 130, 0, "#FFF1D0", 4),
  box(-62, -348, 124, 16, 6, WHITE, 4),
  disc(0, -294, 29, WHITE, 4),
  line("M0-314v20l-14 9", 4),
  box(-130, -180, 260, 180, 0, "#EED9B4", 4),
  shape("M-150-176L0-254L150-176Z", "#FFF1D0", 4),
  disc(0, -206, 13, "#FFDD66", 4),
  shape("M-28-20V-100a28 28 0 0 1 56 0V-20Z", "#C58F6D", 4),
  bothSides(box(50, -172, 24, 152, 3, WHITE, 4), box(98, -172, 24, 152, 3, WHITE, 4)),
  box(-146, -22, 292, 22, 3, "#FFF1D0", 4),
);

export function coolingTower(x: number, y: number, size: number, fill: string, band: string): Svg {
  return at(
    x,
    y,
    { size },
    filled(
      "M-84 0Q-42-110-54-200H54Q42-110 84 0Z",
      fill,
      patch("M-90-172H90V-150H-90Z", band),
      faint(0.6, shade("M26-200Q20-100 44 0H90V-200Z")),
    ),
  );
}

/** Everything but the sky. */
export const TOWNSCAPE = layers(
  outlinedIn(
    "#8CB4CC",
    puff(
      [
        [1500, 340, 34],
        [1534, 300, 44],
        [1590, 290, 34],
        [1660, 376, 26],
        [1692, 346, 34],
      ],
      "#F2FAFF",
      0,
    ),
    coolingTower(1500, 570, 1, "#D5E0EE", "#F0B5B5"),
    coolingTower(1660, 570, 0.85, "#D5E0EE", "#F0B5B5"),
    line("M330 560L350 420M420 560L400 420M338 510L406 460M412 510L344 460", 7),
    box(325, 350, 100, 78, 18, "#F6C6DA", 4),
    shape("M315 356L375 312L435 356Z", "#D5E0EE", 4),
    letters("8", 375, 412, 60, { fill: WHITE }),
  ),
  patch("M0 520Q240 440 520 560Q760 470 1060 540Q1300 600 1500 550T1920 510V800H0Z", "#A9DEA8"),
  patch("M0 640Q400 560 800 630T1920 600V800H0Z", "#92D38C"),
  outlinedIn(
    "#5E6496",
    at(
      0,
      770,
      {},
      house(130, "#FFE39A", "#E88F7C"),
      tree(280, 0, 1.1),
      shop(450, 300, "#C9B6F0", "#8F7BD1"),
      line("M670-190v-50M720-190v-50", 8),
      donut(695, -290, { size: 1.75 }, PINK),
      shop(695, 180, "#FFF1D0", "#F58CB4"),
      at(980, 0, {}, TOWN_HALL),
      shop(1260, 230, "#F7B594", "#5FC0C9"),
      tree(1420, 0, 1),
      house(1580, "#BFE8DC", "#8F9BD9"),
      house(1810, "#FAD0E0", "#C58F6D"),
      box(-10, 0, 1940, 26, 0, "#E9E4EE", 4),
      box(-10, 26, 1940, 96, 0, "#9A9CBC", 4),
      line(
        times(12, (i) => `M${30 + i * 164} 74h76`),
        7,
        "#F5EBC0",
      ),
      box(-10, 122, 1940, 200, 0, "#8ED07A", 4),
    ),
  ),
  line(
    times(16, (i) => `M${50 + i * 120} ${950 + ((i * 47) % 100)}l-6-14m14 14l2-20m6 20l8-13`),
    5,
    "#72BA64",
  ),
  outlinedIn(
    "#4F9A58",
    ...[0, 1920].map((x) =>
      puff(
        [
          [x, 1040, 110],
          [x - 130, 1080, 84],
          [x + 130, 1080, 84],
        ],
        "#6BBD66",
        4,
      ),
    ),
  ),
);

export function town(): Svg {
  return picture(
    1920,
    1080,
    box(0, 0, 1920, 1080, 0, "#7CCDF7", 0),
    oval(960, 760, 1500, 480, "#97D9FA", 0),
    oval(960, 760, 1200, 330, "#B5E5FC", 0),
    ...[
      [190, 150, 2.6],
      [700, 96, 1.7],
      [1210, 190, 2.1],
      [1730, 110, 2.4],
      [470, 300, 1.2],
    ].map(([x = 0, y = 0, size = 1], i) =>
      cloud(x, y, { size, mirror: i % 2 === 1 }, "#F2FAFF", 0),
    ),
    TOWNSCAPE,
  );
}
