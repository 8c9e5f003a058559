import { bean, hand, limb, shirt, striding } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { BROWN, CREAM, GRAY, INK, ORANGE, RED, STEEL, WHITE, YELLOW } from "../parts/palette.ts";
import { at, bothSides, box, disc, layers, line, patch, shape, times, tube } from "../parts/pen.ts";
import { sparkle } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#C5EE9A";

export const SCISSORS = layers(
  bothSides(shape("M-7 4L26-70Q32-36 8 6Z", STEEL, 4.5)),
  bothSides(tube("M2 4L10 18M4 30a13 14 0 1 0 26 0a13 14 0 1 0-26 0", ORANGE, 6, 4)),
  disc(0, -3, 4, INK, 0),
);

const TABLETS = layers(
  shape("M0-22C0-52-44-52-44-22V38H44V-22C44-52 0-52 0-22Z", "#E8E2DA"),
  line("M0-22V38", 4),
  line("M-33-20h22M-33-8h22M-33 4h22M-33 16h22M-33 28h14M11-20h22M11-8h22", 3.5, GRAY),
  at(
    22,
    22,
    { turn: 10 },
    box(-22, -22, 44, 44, 2, YELLOW, 4),
    letters("XI", 0, 12, 32),
    disc(0, -21, 5, RED, 3),
  ),
);

/** He has pinned on an eleventh commandment, about left-handed scissors. */
export const FLANDERS: Character = {
  id: "flanders",
  name: "Flanders",
  moods: {
    red: ["happy", "smile"],
    green: ["open", "laugh"],
    blue: ["wink", "grin"],
    yellow: ["happy", "laugh"],
  },
  usualMood: ["happy", "smile"],
  height: 153,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt("#E8783C"),
        patch(
          times(5, (i) => `M${-66 + i * 32} 42l16 22l-16 22l-16-22Z`),
          CREAM,
        ),
        line(
          "M-82 42l32 44l32-44l32 44l32-44l32 44M-82 86l32-44l32 44l32-44l32 44l32-44",
          2,
          BROWN,
        ),
        shape("M-2 27L-20 44L-36 20ZM-2 27L16 44L32 20Z", WHITE, 4),
      ),
      shape(
        "M-64-58C-76-100-40-116-22-104C10-128 76-108 66-58C56-70 52-76 48-82C20-70-8-76-24-90C-36-74-50-74-64-58Z",
        "#D9662B",
      ),
      line("M-4-100q20-6 38 2", 4, "#FFB070"),
      tube("M-38-136a36 10 0 1 0 72 0a36 10 0 1 0-72 0", YELLOW, 6, 4),
    ),
  scene: (body) =>
    layers(
      striding(GRAY, BROWN),
      limb("M60 36Q104 0 72-92", SKIN),
      limb("M-62 44Q-74 104-112 100", SKIN),
      at(-2, 0, { turn: -2 }, body),
      at(-120, 50, { turn: -8, size: 0.94 }, TABLETS),
      hand(-128, 98, "fist", { turn: -10 }),
      at(68, -136, { turn: -4, size: 0.94 }, SCISSORS),
      hand(76, -92, "fist", { turn: -16 }),
      sparkle(4, -180),
    ),
  token: at(0, 4, { size: 0.85, turn: 10 }, SCISSORS),
};
