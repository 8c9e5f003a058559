import { CREAM, PINK } from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  layers,
  line,
  outlinedIn,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { donut } from "../parts/props.ts";
import { coolingTower } from "./town.ts";

const PANEL = "#5F8496";
const DEEP = "#2F4A63";
const GLOW = "#B4E86B";
const LAMPS = ["#E8756B", GLOW, "#EFCF62", "#7FD0E8"];

function gauge(x: number, y: number, needle: number): Svg {
  return at(
    x,
    y,
    {},
    disc(0, 0, 40, "#8FA9B8", 4),
    disc(0, 0, 30, "#E6EEDC", 3),
    line("M10-19A22 22 0 0 1 22 2", 7, "#E8756B"),
    line(`M0 0L${polar(22, needle)}`, 4),
    disc(0, 0, 5, DEEP, 0),
  );
}

function lamps(x: number, y: number, columns: number, rows: number): Svg {
  return times(columns * rows, (i) =>
    disc(
      x + (i % columns) * 34,
      y + Math.floor(i / columns) * 34,
      10,
      LAMPS[(i * i + Math.floor(i / 3)) % 4] ?? GLOW,
      3,
    ),
  );
}

function trefoil(x: number, y: number, size: number): Svg {
  return at(
    x,
    y,
    { size },
    disc(0, 0, 30, "#EFCF62", 3),
    patch(
      times(3, (i) => `M0 0L${polar(24, i * 120 + 30)}A24 24 0 0 1 ${polar(24, i * 120 + 90)}Z`),
      DEEP,
    ),
    disc(0, 0, 7, "#EFCF62", 0),
    disc(0, 0, 4, DEEP, 0),
  );
}

function barrel(x: number, y: number, turn: number): Svg {
  return at(
    x,
    y,
    { turn },
    box(-62, -160, 124, 160, 12, "#6F9E68", 4),
    line("M-62-124H62M-62-36H62", 4),
    trefoil(0, -80, 1),
    shape("M-62-156q62-26 124 0v12q-10 22-20 2t-22 10t-24-6t-26 0t-32-6Z", GLOW, 4),
  );
}

const VIEW = layers(
  oval(960, 600, 700, 330, "#8A6FB0", 0),
  oval(960, 620, 600, 230, "#C489B0", 0),
  oval(960, 640, 500, 150, "#EBAA9C", 0),
  line("M600 210v.1M720 170v.1M1290 200v.1M1340 290v.1M980 180v.1", 6, CREAM),
  puff(
    [
      [830, 290, 40],
      [866, 244, 50],
      [930, 232, 38],
      [1090, 322, 34],
      [1124, 282, 42],
      [1178, 270, 30],
    ],
    "#DCD2EE",
    0,
  ),
  coolingTower(830, 570, 1.3, "#A9B2D1", GLOW),
  coolingTower(1090, 570, 1.12, "#A9B2D1", GLOW),
  patch(
    "M520 570V500h70v-40h22v40h60v30H930v-16a34 34 0 0 1 68 0v16h220v-50h90v30h100v60Z",
    "#4C4F86",
  ),
);

export function powerPlant(): Svg {
  const cabinet = layers(
    box(-130, -480, 260, 480, 14, PANEL, 4),
    gauge(-56, -410, -40),
    gauge(56, -410, 70),
    box(-100, -344, 200, 110, 10, DEEP, 4),
    line("M-84-288h34l14-34l22 66l18-46l10 14h70", 5, GLOW),
    lamps(-85, -196, 6, 2),
    line("M-90-100H90M-90-76H90M-90-52H90", 7, DEEP),
  );
  return picture(
    1920,
    1080,
    outlinedIn(
      "#263A55",
      box(0, 0, 1920, 1080, 0, "#456A80", 0),
      line(`${times(8, (i) => `M${120 + i * 240} 0V840`)}M0 280H1920M0 560H1920`, 4, "#3D6076"),
      box(-10, 840, 1940, 250, 0, "#3A536B", 4),
      line(
        times(13, (i) => `M${i * 160} 842L${i * 230 - 420} 1080`),
        3,
        "#334A62",
      ),
      filled(
        "M-10 800H1930V840H-10Z",
        "#CDB45C",
        patch(
          times(25, (i) => `M${i * 80} 800h40l-30 40h-40Z`),
          DEEP,
        ),
      ),
      tube("M-20 60H1940", "#7F9DAD", 34, 4),
      tube("M-20 150H380q50 0 50 50V800M1940 150H1540q-50 0-50 50V800", "#5FA08C", 30, 4),
      times(6, (i) => box(150 + i * 320, 34, 22, 52, 5, "#9DB5C2", 4)),
      ...[430, 1490].map((x) =>
        at(
          x,
          400,
          {},
          tube("M-36 0H36M0-36V36M-36 0a36 36 0 1 0 72 0a36 36 0 1 0-72 0", "#D1706B", 8, 4),
        ),
      ),
      box(520, 130, 880, 450, 50, "#8FA9B8", 4),
      filled(
        "M576 152H1344q34 0 34 34V524q0 34-34 34H576q-34 0-34-34V186q0-34 34-34Z",
        "#5F5A9E",
        VIEW,
      ),
      at(210, 870, {}, cabinet),
      at(1710, 870, { mirror: true }, cabinet),
      trefoil(210, 280, 2),
      trefoil(1710, 280, 2),
      box(520, 760, 880, 140, 8, "#527488", 4),
      times(4, (i) => box(550 + i * 210, 796, 190, 78, 8, "#486A7E", 3)),
      shape("M560 620H1360L1424 770H496Z", "#7F9DAD", 4),
      lamps(600, 664, 5, 3),
      lamps(1184, 664, 5, 3),
      gauge(820, 694, -50),
      gauge(1100, 694, 80),
      disc(960, 696, 48, "#CDB45C", 4),
      disc(960, 692, 33, "#E8756B", 4),
      line("M940 686q4-12 16-14", 5, "#F8B5AC"),
      donut(1230, 594, { size: 0.72 }, PINK),
      at(
        700,
        620,
        {},
        tube("M18-38c26-4 26 28 0 24", "#E6EEDC", 5, 3),
        box(-22, -48, 44, 48, 7, "#E6EEDC", 4),
      ),
      patch("M1500 1020q-90-30 30-44t260 0t60 44t-170 20t-180-20", "#86BD62"),
      barrel(1660, 1010, 0),
      barrel(1800, 1030, 5),
      barrel(110, 1040, -4),
    ),
  );
}
