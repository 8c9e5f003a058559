import { BURNS, MONEY_BAG, MONOCLE, TOWER_HAT } from "../../cast/burns.ts";
import type { Character } from "../../cast/character.ts";
import { BEAN, hand, limb, shoe } from "../../parts/bean.ts";
import { face } from "../../parts/face.ts";
import { INK, LIME, ROSE, SLATE, YELLOW } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  faint,
  filled,
  layers,
  line,
  oval,
  patch,
  puff,
  type Svg,
  shape,
} from "../../parts/pen.ts";
import { MIDNIGHT, sweet, wisp } from "../spooks.ts";

const GLOW = "#DFFF9A";

function bones(d: string): Svg {
  return limb(d, INK) + line(d, 6, GLOW);
}

/** A skeleton. It is not a costume: thirty years at the plant will do that. */
export const SKELETON: Character = {
  ...BURNS,
  body: (mood) =>
    layers(
      filled(
        BEAN,
        MIDNIGHT,
        line(
          "M-2 26V78M-46 32Q-24 44-2 36Q20 44 42 32M-50 49Q-26 60-2 52Q22 60 46 49M-38 66Q-20 74-2 68Q16 74 34 66",
          8,
          GLOW,
        ),
        line("M-22 86L-2 80L18 86", 9, GLOW),
      ),
      shape(
        "M-2-96C44-96 60-68 58-40Q58-18 38-12V6Q38 20 22 20H-28Q-44 20-44 6V-12Q-62-18-62-40C-64-68-46-96-2-96Z",
        "#F4FFDD",
        4,
      ),
      at(
        -3,
        0,
        {},
        bothSides(oval(25, -42, 20, 21, "#B5D67A", 0)),
        face([mood[0], "none"]),
        patch("M0-28l7 12H-7Z", INK),
        line("M-30-5Q0 9 31-8M-21-8V6M-7-4V10M7-4V10M21-10V4", 3.5),
      ),
      MONOCLE,
      at(4, -90, { turn: 5 }, TOWER_HAT),
    ),
  scene: (body) =>
    layers(
      wisp(62, -176, { turn: 24, size: 0.9 }),
      puff(
        [
          [10, -166, 13],
          [28, -172, 10],
          [-8, -172, 9],
        ],
        LIME,
        4.5,
      ),
      faint(0.55, line(BEAN, 26, LIME)),
      bones("M-26 84L-40 98L-29 114M26 84L44 96L32 114"),
      shoe(-30, 120, SLATE, { mirror: true }),
      shoe(34, 120, SLATE),
      bones("M66 36L94 14L88-24M-66 36L-96 34L-118 14"),
      body,
      hand(86, -32, "three", { turn: -4, size: 0.9 }),
      at(-122, 76, { turn: 4 }, MONEY_BAG),
      hand(-120, 16, "fist", { turn: -150, size: 0.9 }),
      sweet(-146, 122, ROSE, { turn: 14, size: 0.8 }),
      sweet(-88, 124, YELLOW, { turn: -20, size: 0.8 }),
    ),
};
