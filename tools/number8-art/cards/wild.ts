import { face } from "../parts/face.ts";
import { letters } from "../parts/lettering.ts";
import { CREAM, GOLD, GREEN, PURPLE, RED, SLATE, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  inside,
  layers,
  line,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  times,
} from "../parts/pen.ts";
import { sparkle } from "../parts/props.ts";
import { COLOURS, SUITS } from "../parts/suits.ts";
import { badge, card, namePlate, PINSTRIPE } from "./frame.ts";

const PERFUME = "#FFB8DC";

export const PLUM = layers(
  line("M2-40q0-14 8-22", 6),
  shape("M7-52C18-74 42-70 50-62C42-46 22-42 7-52Z", GREEN, 4.5),
  filled(
    "M2-46C30-54 51-26 51 4C51 36 26 54 0 54S-51 36-51 4C-51-28-26-54 2-46Z",
    "#A24FD6",
    shade("M26-50C52-10 40 40-40 40V60H60V-50Z"),
  ),
  line("M-39-8q1-17 14-26", 6, "#E2BDFA"),
  line("M4-45Q30-38 37-10", 3.5),
  at(0, 20, { size: 0.66 }, face(["shut", "smile"])),
);

/** An upturned top hat full of perfume, with something afloat at the origin. */
export function hatOfPerfume(afloat: Svg): Svg {
  return layers(
    filled(
      "M-68 20Q-58 70-72 118Q0 146 72 118Q58 70 68 20Z",
      SLATE,
      shape("M-90 20H90V60Q0 94-90 60Z", RED, 4),
      line("M-44 86q0 14-5 28M-30 89v10", 6, "#8F86B3"),
      shade("M40 20Q34 80 44 140H90V20Z"),
    ),
    box(14, 52, 22, 26, 4, GOLD, 4),
    shape("M-112-8C-104-30-70-18 0-18S104-30 112-8C120 24 64 48 0 48S-120 24-112-8Z", "#6B628F"),
    line("M-100-4q2 18 26 28", 5, "#A9A1C9"),
    oval(0, 12, 74, 24, PERFUME),
    line("M-63 12q2-6 8-8M63 12q-2-6-8-8", 4, WHITE),
    inside("M-100-140H100V6Q0 42-100 6Z", afloat),
    line("M-48 19Q0 31 48 19", 5, WHITE),
  );
}

const ATOMISER = layers(
  line("M8-32Q30-40 36-26", 4),
  oval(40, -16, 10, 13, GOLD, 4),
  box(-9, -38, 18, 18, 3, GOLD, 4),
  shape("M-12-22H12L28 0L16 26H-16L-28 0Z", PERFUME, 4.5),
  line("M-16 0l7-12", 4, WHITE),
);

export const FOUR_COLOUR_RAYS = times(16, (i) =>
  patch(
    `M0 0L${polar(340, i * 22.5)}L${polar(340, (i + 1) * 22.5)}Z`,
    [RED, YELLOW, GREEN, "#4569C6"][i % 4] ?? RED,
  ),
);

export const WILD_CORNER = layers(
  badge(letters("W", 74, 104, 112, { fill: PURPLE, fit: 102 })),
  at(
    53,
    164,
    {},
    disc(0, 0, 33, CREAM),
    ...COLOURS.map((colour, i) =>
      at(
        i % 2 ? 12 : -12,
        i < 2 ? -11 : 12,
        { size: 0.4 },
        patch(SUITS[colour].mark, SUITS[colour].deep),
      ),
    ),
  ),
);

export function wildCard(): Svg {
  return card(
    PURPLE,
    at(170, 232, {}, FOUR_COLOUR_RAYS, disc(0, 0, 112, CREAM), disc(0, 0, 99, "#FFE3F0", 0)),
    PINSTRIPE,
    at(168, 222, { turn: -5 }, hatOfPerfume(at(4, -28, { turn: 8, size: 1.08 }, PLUM))),
    at(228, 78, { turn: -20, size: 1.05 }, ATOMISER),
    puff(
      [
        [190, 52, 4],
        [174, 70, 6],
        [186, 88, 5],
        [160, 92, 4],
      ],
      PERFUME,
      2.5,
    ),
    sparkle(246, 172, 1.1, YELLOW),
    sparkle(48, 326, 1.2),
    sparkle(264, 346, 0.9),
    namePlate("Wild"),
    WILD_CORNER,
  );
}
