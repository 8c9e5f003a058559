import type { Character } from "../../cast/character.ts";
import { block, MAGGIE, PACIFIER, SKIN } from "../../cast/maggie.ts";
import { bean, hand, limb } from "../../parts/bean.ts";
import {
  FOREST,
  GREEN,
  LIME,
  ORANGE,
  ROSE,
  TEAL,
  VIOLET,
  WHITE,
  YELLOW,
} from "../../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  filled,
  layers,
  line,
  oval,
  shade,
  shape,
  tube,
} from "../../parts/pen.ts";
import { sweet } from "../spooks.ts";

const RIB = "#D9620C";

/** A pumpkin. She has spelt her first word. */
export const PUMPKIN: Character = {
  ...MAGGIE,
  height: 146,
  body: (mood) =>
    layers(
      bean(SKIN, mood),
      filled(
        "M0 22Q40 22 64 0C108 14 104 100 40 98Q20 104 0 98Q-20 104-40 98C-104 100-108 14-64 0Q-40 22 0 22Z",
        ORANGE,
        line("M-50 14Q-76 56-42 98M50 14Q76 56 42 98", 4, RIB),
        shade("M70 0Q96 70 20 104H110V0Z"),
      ),
      shape(
        "M-36 54L-24 36L-12 54ZM36 54L24 36L12 54ZM-34 64L-14 68L-8 74L-2 68H14L34 64Q26 88 10 87L5 81L0 88Q-26 88-34 64Z",
        YELLOW,
        3.5,
      ),
      tube("M0-112Q-2-132 12-138", FOREST, 11),
      line("M10-120c16-14 34-2 24 4s-6-16 16-14", 4, FOREST),
      filled(
        "M-66-62C-72-108-24-124 0-112C24-124 72-108 66-62L50-76L34-68L18-82L0-72L-18-82L-34-68L-50-76Z",
        ORANGE,
        line("M-18-112Q-36-96-34-70M18-112Q36-96 34-70", 4, RIB),
      ),
      PACIFIER,
    ),
  scene: (body) =>
    layers(
      block(-134, 106, 0, TEAL, "O"),
      block(-128, 56, 4, LIME, "O"),
      block(-136, 6, -7, VIOLET, "B"),
      at(
        2,
        24,
        { size: 0.97 },
        limb("M64 30Q112-20 72-122", FOREST),
        body,
        bothSides(
          at(
            58,
            94,
            { turn: 24 },
            oval(0, 0, 17, 21, GREEN),
            oval(0, 5, 8, 8, WHITE, 0),
            line("M-7-9h.1M0-12h.1M7-9h.1", 5, WHITE),
          ),
        ),
      ),
      at(
        68,
        -102,
        { turn: -12 },
        tube("M0 24V-24", WHITE, 6, 4),
        disc(0, -50, 31, VIOLET),
        line("M0-50c8-6 10 10-2 10s-14-22 2-22s24 20 10 30s-34 0-32-18", 5, WHITE),
        hand(0, 10, "fist", { turn: -80 }),
      ),
      sweet(-18, -160, ROSE, { turn: -20 }),
    ),
};
