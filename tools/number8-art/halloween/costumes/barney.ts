import { BARNEY, BOATER, MICROPHONE } from "../../cast/barney.ts";
import type { Character } from "../../cast/character.ts";
import { bean, limb } from "../../parts/bean.ts";
import { letters } from "../../parts/lettering.ts";
import { INK, PINK, RED, TEAL, WHITE } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  inside,
  layers,
  line,
  oval,
  type Placing,
  patch,
  type Svg,
  shape,
} from "../../parts/pen.ts";
import { bow, note } from "../../parts/props.ts";

const FUR = "#A8744F";
const MUZZLE = "#F3D9B5";

function paw(x: number, y: number, placing: Placing): Svg {
  return at(
    x,
    y,
    placing,
    shape("M-16-8L-16-28L-7-16L0-33L7-16L16-28L16-8Z", WHITE, 3.5),
    oval(0, -2, 19, 17, FUR, 4.5),
    oval(0, 2, 8, 6, PINK, 0),
    line("M-9-8h.1M0-11h.1M9-8h.1", 6, PINK),
  );
}

/** A werewolf, who takes the top line whenever the moon is full. */
export const WEREWOLF: Character = {
  ...BARNEY,
  height: 142,
  body: (mood) =>
    layers(
      bothSides(
        shape("M58-66L84-56L74-44L92-30L78-20L90-4L66 8Z", FUR),
        shape("M30-92Q50-126 76-134Q86-96 62-64Z", FUR),
        patch("M52-92Q60-110 70-116Q73-98 63-80Z", PINK),
      ),
      bean(
        FUR,
        mood,
        patch(
          "M-3-50Q-20-80-44-68Q-62-50-54-22Q-46 24-3 24Q40 24 48-22Q56-50 38-68Q14-80-3-50Z",
          MUZZLE,
        ),
        inside(
          "M-90 8Q0 42 90 8V62L60 78L48 66L30 84L14 70L-4 86L-20 70L-38 82L-52 66L-66 76L-90 62Z",
          patch("M-90 0H90V100H-90Z", WHITE),
          line("M-64 12V90M-42 17V96M38 17V96M60 12V90", 11, RED),
        ),
        line(
          "M-90 8Q0 42 90 8V62L60 78L48 66L30 84L14 70L-4 86L-20 70L-38 82L-52 66L-66 76L-90 62Z",
          4,
        ),
      ),
      shape("M-22-17L-19 0L-12-18ZM16-17L13 0L6-18Z", WHITE, 3),
      shape("M-14-32Q-3-38 8-32Q6-21-3-20Q-12-21-14-32Z", INK, 3),
      bow(-2, 33, TEAL, { size: 0.95 }),
      at(0, -98, { turn: 6, size: 0.66 }, BOATER),
    ),
  scene: (body) =>
    layers(
      shape("M56 78Q86 78 84 44Q108 60 100 84L106 90Q92 112 54 98Z", FUR),
      limb("M-26 84Q-14 100-26 114M28 82L44 112", FUR),
      paw(-32, 118, { turn: -80, size: 0.9 }),
      paw(50, 116, { turn: 66, size: 0.9 }),
      limb("M60 36Q96 30 88 2M-62 40Q-90 84-122 72", FUR),
      at(-8, 0, { turn: -5 }, body),
      paw(86, 4, { turn: 4, size: 0.85 }),
      at(-128, 10, { turn: -3 }, MICROPHONE),
      paw(-122, 72, { turn: -80, size: 0.8 }),
      at(28, -168, { turn: -7 }, letters("AWOO", 0, 10, 42, { fill: WHITE, edge: 5, fit: 126 })),
      note(90, -128, PINK, { turn: 14, size: 0.62 }),
    ),
};
