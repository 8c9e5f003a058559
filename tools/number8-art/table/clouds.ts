import { WHITE } from "../parts/palette.ts";
import {
  at,
  box,
  type Circle,
  layers,
  line,
  outlinedIn,
  puff,
  type Svg,
  sunburst,
  times,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";

const BILLOWS: readonly Circle[] = [
  [-190, 30, 84],
  [-96, -44, 110],
  [50, -64, 124],
  [170, 0, 92],
  [226, 56, 54],
  [104, 62, 84],
  [-50, 60, 96],
];

const CUMULUS = layers(
  puff(BILLOWS, "#CFE9FC", 3),
  puff(
    BILLOWS.map(([x, y, r]) => [x - 4, y - 12, r - 13]),
    WHITE,
    0,
  ),
  line("M-20-60q-14-50-66-62M130-20q40-10 66 22", 7, "#CFE9FC"),
);

/** The left half of a sky full of cloud, 1200 by 1080: solid on the left, billowing on the right. */
const CURTAIN = outlinedIn(
  "#6FAEE3",
  box(0, 0, 900, 1080, 0, "#CFE9FC", 0),
  times(18, (i) => {
    const row = Math.floor(i / 3);
    const x = 120 + (i % 3) * 350 + (row % 2 ? 90 : 0);
    return at(x, 20 + row * 206 + (i % 3 === 1 ? 56 : 0), { mirror: i % 2 === 1 }, CUMULUS);
  }),
);

/** Both curtains over a blue sky. They part once and stay parted. */
export function partingClouds(): Svg {
  const curtain = `<g transform="translate(-800)"><g class="part">${CURTAIN}</g></g>`;
  return picture(
    1920,
    1080,
    "<style>@keyframes part{0%,12%{transform:translateX(800px)}}",
    "@media (prefers-reduced-motion:no-preference){.part{animation:part 2s ease-in-out}}</style>",
    box(0, 0, 1920, 1080, 0, "#62C3F5", 0),
    at(960, 540, {}, sunburst(18, 1200, "#74CCF8")),
    at(1920, 0, { mirror: true }, curtain),
    curtain,
  );
}
