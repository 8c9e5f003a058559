import type { Character } from "../../cast/character.ts";
import { CLOWN_NOSE, KRUSTY, TELEVISION } from "../../cast/krusty.ts";
import { bean, hand, limb, shirt, shoe } from "../../parts/bean.ts";
import { INK, ORANGE, RED, ROSE, STEEL, YELLOW } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  filled,
  layers,
  line,
  type Placing,
  patch,
  puff,
  type Svg,
  shade,
  shape,
  tube,
} from "../../parts/pen.ts";
import { MIDNIGHT } from "../spooks.ts";

const CORPSE = "#A6E3A8";
const JACKET = "#6B4A8C";

function bolt(x: number, y: number, placing: Placing): Svg {
  return at(x, y, placing, shape("M2-30H20L8-6H22L-12 34L-3 4H-17Z", YELLOW, 4));
}

/** A monster, wired to his own television. He is live. */
export const MONSTER: Character = {
  ...KRUSTY,
  height: 160,
  body: (mood) =>
    layers(
      bothSides(
        puff(
          [
            [64, -84, 15],
            [74, -64, 14],
            [70, -46, 11],
          ],
          ORANGE,
        ),
        box(62, -6, 24, 13, 2, STEEL, 4),
        box(82, -14, 11, 29, 3, STEEL, 4),
      ),
      bean(
        CORPSE,
        mood,
        shirt(JACKET),
        shape("M-26 24H22L28 100H-32Z", INK, 4),
        line("M-2 46h.1M-2 70h.1", 15, YELLOW),
        at(
          48,
          54,
          { turn: 12 },
          box(-12, -11, 24, 22, 2, ORANGE, 3),
          line("M-15-4h6M-15 4h6M9-4h6M9 4h6", 2.5),
        ),
      ),
      patch("M-60-66L-62-124H62L60-66L30-76H-30Z", CORPSE),
      shade("M44-124H62L61-66L48-62Z"),
      line("M-62-64V-120M62-64V-120"),
      shape(
        "M-66-100V-122Q-66-130-56-130H56Q66-130 66-122V-100L52-110L40-98L26-110L12-98L-2-110L-16-98L-30-110L-42-98L-54-110Z",
        MIDNIGHT,
      ),
      line("M-44-82L10-88M-34-90l1 14M-18-92l1 14M-2-94l1 14", 3.5),
      CLOWN_NOSE,
      at(
        24,
        -130,
        { turn: 12, size: 0.56 },
        filled("M-25 2L0-48L25 2Q0 10-25 2Z", YELLOW, line("M-30-2L20-22M-20-22L20-40", 7, ROSE)),
      ),
    ),
  scene: (body) =>
    layers(
      limb("M-22 84L-22 112M28 84L34 108", JACKET),
      shoe(-22, 117, RED, { mirror: true, size: 1.35 }),
      shoe(38, 114, RED, { size: 1.45, turn: -18 }),
      limb("M60 46Q94 70 88 44", JACKET),
      at(-122, 84, { turn: -5, size: 0.92 }, TELEVISION),
      tube("M-146 24C-156-14-120-16-116 0S-140 4-124-8Q-110-14-98-6", RED, 3, 3),
      at(-6, 0, { turn: 3 }, body),
      hand(86, 44, "open", { turn: -8, size: 0.85 }),
      bolt(72, -168, { turn: 22 }),
      bolt(-22, -170, { turn: -12, size: 0.8, mirror: true }),
    ),
};
