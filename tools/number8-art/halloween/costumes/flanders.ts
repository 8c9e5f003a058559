import type { Character } from "../../cast/character.ts";
import { FLANDERS, SCISSORS, SKIN } from "../../cast/flanders.ts";
import { blankBean, hand, limb, striding } from "../../parts/bean.ts";
import { face } from "../../parts/face.ts";
import { BROWN, GRAY, ICE, INK, WHITE, YELLOW } from "../../parts/palette.ts";
import { at, bothSides, disc, layers, line, oval, puff, shape, tube } from "../../parts/pen.ts";

const SHELL = "#FF6B47";
const BELLY = "#FFD2A8";

const CLAW = layers(
  shape("M0 20C-38 16-40-34-12-54Q-14-28-2-16Q12-26 12-46C38-28 34 16 0 20Z", SHELL),
  line("M-20-4q-6-12-2-24", 4.5, BELLY),
);

/** A lobster, so as not to frighten anyone. The left claw is his own. */
export const LOBSTER: Character = {
  ...FLANDERS,
  height: 158,
  body: (mood) =>
    layers(
      bothSides(
        tube("M22-96L30-122", SHELL, 7, 4),
        disc(32, -126, 13, WHITE, 4),
        disc(30, -125, 5.5, INK, 0),
      ),
      blankBean(
        SHELL,
        shape("M-38 30Q0 22 34 30Q48 70 36 100H-40Q-52 70-38 30Z", BELLY, 4),
        line(
          "M-43 50Q0 58 39 50M-44 70Q0 78 40 70M-80 44l34 6M80 44l-38 6M-76 68l30 2M76 68l-34 2",
          3.5,
        ),
      ),
      oval(-3, -31, 56, 50, SKIN, 4.5),
      shape("M-44-66Q-24-88 10-81Q30-78 40-64Q8-62-14-74Q-26-64-44-66Z", "#D9662B", 3.5),
      at(-3, 0, { size: 0.9 }, face(mood)),
      tube("M-28-150a28 7 0 1 0 56 0a28 7 0 1 0-56 0", YELLOW, 5, 3.5),
    ),
  scene: (body) =>
    layers(
      shape(
        "M-40 60Q-76 96-104 92Q-128 76-146 86Q-140 100-128 104Q-146 110-148 124Q-122 132-102 116Q-56 128-20 90Z",
        SHELL,
      ),
      line("M-102 94v20M-82 92l6 22M-64 82l12 24", 3.5),
      striding(GRAY, BROWN),
      tube("M70 50L94 54L98 70M66 72L86 80L88 94M-70 56L-92 58L-100 70", SHELL, 5, 4),
      limb("M60 30Q108 0 76-92M-62 34Q-96 52-116 36", SHELL),
      at(-4, 0, { turn: -2 }, body),
      at(-124, 30, { turn: -20, size: 0.98 }, CLAW),
      at(72, -138, { turn: -2, size: 0.94 }, SCISSORS),
      hand(78, -94, "fist", { turn: -16 }),
      puff(
        [
          [-30, -180, 7],
          [-8, -192, 4],
        ],
        ICE,
        3,
      ),
    ),
};
