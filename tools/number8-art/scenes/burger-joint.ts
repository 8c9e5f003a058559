import { burger, fries, milkshake } from "../parts/food.ts";
import { WHITE } from "../parts/palette.ts";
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
  patch,
  round,
  type Svg,
  shape,
  times,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { cloud } from "../parts/props.ts";

const KETCHUP = "#EE7B6E";
const MINT = "#8AD4C8";
const CHROME = "#E4E6F0";

function menuBoard(x: number, dish: Svg): Svg {
  return at(
    x,
    290,
    {},
    line("M-60-170v70M60-170v70", 4),
    box(-94, -104, 188, 208, 14, "#FFF9EA", 4),
    disc(0, -26, 62, "#FFE9A8", 0),
    dish,
    line("M-64 58h76M-64 80h56", 8, "#D9C2B0"),
    line("M44 58h20M44 80h20", 8, KETCHUP),
  );
}

const BOOTH = layers(
  box(-200, -640, 400, 320, 36, CHROME, 4),
  filled(
    "M-160-622H160q22 0 22 22V-360q0 22-22 22H-160q-22 0-22-22V-600q0-22 22-22Z",
    "#B5E5FC",
    cloud(-60, -540, { size: 1.4 }, WHITE, 0),
    patch("M-190-400Q-80-460 20-400T190-420V-330H-190Z", "#A9DEA8"),
    faint(0.5, line("M60-400l90-130M110-400l44-64", 12, WHITE)),
  ),
  bothSides(
    shape("M230 0V-270q0-30-30-30t-32 30L156-130H100q-20 0-20 22V0Z", KETCHUP, 4),
    line("M196-270l-10 150", 7, "#F8A79C"),
    box(76, -50, 158, 50, 4, CHROME, 4),
  ),
  box(-10, -180, 20, 176, 0, CHROME, 4),
  shape("M-46 0q46-34 92 0Z", CHROME, 4),
  box(-124, -200, 248, 26, 12, "#FFF9EA", 4),
  shape("M-70-200v-50l10-8l3-16l3 16l10 8v50Z", KETCHUP, 4),
  shape("M-36-200v-50l10-8l3-16l3 16l10 8v50Z", "#FFDD66", 4),
  milkshake(50, -238),
);

/** Floor tiles that widen toward the viewer. */
function chequers(): Svg {
  const rows = [
    [830, 1],
    [878, 1.14],
    [936, 1.31],
    [1004, 1.51],
    [1084, 1.75],
  ] as const;
  const d = rows.flatMap(([top, far], row) => {
    const [bottom, near] = rows[row + 1] ?? [];
    if (bottom === undefined || near === undefined) return [];
    return times(11, (i) => {
      const left = (2 * i - 11 + (row % 2)) * 96;
      return `M${round(960 + left * far)} ${top}h${round(96 * far)}L${round(960 + (left + 96) * near)} ${bottom}h${round(-96 * near)}Z`;
    });
  });
  return patch(d.join(""), "#A9DCD2");
}

export function burgerJoint(): Svg {
  return picture(
    1920,
    1080,
    outlinedIn(
      "#8A5F72",
      box(0, 0, 1920, 1080, 0, "#FFDFA6", 0),
      box(-10, 560, 1940, 270, 0, MINT, 4),
      line(
        times(4, (i) => `M0 ${614 + i * 54}H1920`) + times(32, (i) => `M${30 + i * 60} 564V826`),
        3,
        "#A6E2D8",
      ),
      box(-10, 544, 1940, 22, 0, KETCHUP, 4),
      box(0, 830, 1920, 250, 0, "#F7F0E2", 0),
      chequers(),
      line("M0 830H1920", 4),
      at(290, 870, {}, BOOTH),
      at(1630, 870, { mirror: true }, BOOTH),
      menuBoard(752, fries(0, -20, { size: 1.3 })),
      menuBoard(960, burger(0, -28, { size: 1.4 })),
      menuBoard(1168, milkshake(0, -16, { size: 1.25 })),
      box(690, 436, 540, 180, 14, CHROME, 4),
      box(706, 452, 508, 160, 8, "#C9A592", 4),
      line("M706 474H1214", 5),
      ...[770, 850, 1130].map((x, i) =>
        at(
          x,
          472,
          { turn: i * 5 - 4 },
          box(-20, 0, 40, 52, 2, "#FFF9EA", 3),
          line("M-10 18h20M-10 32h12", 3),
        ),
      ),
      box(610, 660, 700, 220, 0, KETCHUP, 4),
      box(610, 720, 700, 22, 0, "#FFF9EA", 3),
      box(610, 756, 700, 10, 0, "#FFF9EA", 0),
      box(604, 850, 712, 34, 6, CHROME, 4),
      box(586, 630, 748, 38, 16, CHROME, 4),
      at(
        1160,
        630,
        {},
        box(-26, -126, 60, 34, 6, "#FFF9EA", 4),
        line("M-10-109h28", 6, KETCHUP),
        shape("M-70 0V-30L-44-92H60V0Z", MINT, 4),
        line("M-32-68h.1M-6-68h.1M20-68h.1M-40-44h.1M-14-44h.1M12-44h.1", 12, "#FFF9EA"),
        line("M-70-24H60", 4),
      ),
      box(700, 618, 190, 12, 6, "#FFDD66", 4),
      burger(756, 582),
      fries(844, 584, { size: 0.9 }),
      times(16, (i) =>
        shape(`M${i * 120} -10h120V76a60 46 0 0 1-120 0Z`, i % 2 ? "#FFF9EA" : KETCHUP, 4),
      ),
    ),
  );
}
