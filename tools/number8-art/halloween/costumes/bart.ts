import { BACKWARD_CAP, BART, SKATEBOARD, SKIN, SLINGSHOT } from "../../cast/bart.ts";
import type { Character } from "../../cast/character.ts";
import { hand, limb, shoe } from "../../parts/bean.ts";
import { face } from "../../parts/face.ts";
import { letters } from "../../parts/lettering.ts";
import { PINK, RED, WHITE, YELLOW } from "../../parts/palette.ts";
import { at, filled, layers, line, patch, shade, shape, starPath } from "../../parts/pen.ts";
import { sweet } from "../spooks.ts";

const SHEET =
  "M2-104C48-104 68-72 70-34C72 4 74 40 92 80Q76 96 60 80Q46 104 28 84Q10 106-8 86Q-28 106-44 84Q-66 102-78 80Q-100 84-112 62C-76 52-70 4-69-36C-68-74-44-104 2-104Z";

/** A ghost, cut from the best sheet in the house. Nobody will ever know who it is. */
export const GHOST: Character = {
  ...BART,
  body: (mood) =>
    layers(
      filled(
        SHEET,
        WHITE,
        line("M-110 52Q0 82 100 56", 7, PINK),
        ...[
          [-46, 34],
          [-4, 42],
          [42, 34],
        ].map(([x = 0, y = 0]) => at(x, y, {}, patch(starPath(5, 9, 5), "#8EDCFF"))),
        shade("M20-104C60-80 52-30 56 0Q58 50 70 110H110V-104Z"),
      ),
      at(
        -3,
        0,
        {},
        shape(
          "M-52-52L-44-70L-24-68L-8-73L10-68L30-72L46-66L52-50L46-38L44-26L24-24L10-29L-4-25L-22-23L-42-27Z",
          SKIN,
          3,
        ),
        face(mood),
      ),
      at(0, -6, {}, BACKWARD_CAP),
    ),
  scene: (body) =>
    layers(
      line("M-156 110h30M-146 126h34", 5, WHITE),
      at(
        -6,
        -24,
        { turn: -7, size: 0.96 },
        limb("M-26 80Q-50 94-42 108M26 80Q46 92 36 108", SKIN),
        at(-4, 130, {}, SKATEBOARD),
        shoe(-42, 111, RED, { mirror: true }),
        shoe(36, 111, RED),
        limb("M-62 20Q-96 60-126 52", SKIN),
        shape("M56-14Q78-16 84-44C100-56 112-10 70 40Z", WHITE),
        at(0, -6, { turn: 3 }, body),
        at(-130, 50, { turn: -4 }, SLINGSHOT),
        sweet(-129, 16, YELLOW, { size: 0.8 }),
        hand(-129, 60, "fist", { turn: -80 }),
      ),
      at(38, -172, { turn: 9 }, letters("BOO!", 0, 10, 46, { fill: WHITE, edge: 5 })),
    ),
};
