import { bean, hand, limb, shirt, shoe } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  DOUGH,
  ICE,
  ORANGE,
  RED,
  ROSE,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  filled,
  layers,
  line,
  patch,
  puff,
  shape,
} from "../parts/pen.ts";
import type { Character } from "./character.ts";

const SKIN = "#FFFAF2";

export const TELEVISION = layers(
  line("M0-34L-20-64M0-34L18-68M-26 34l-6 14M26 34l6 14"),
  disc(-20, -64, 5, YELLOW, 3),
  disc(18, -68, 5, YELLOW, 3),
  box(-44, -36, 88, 72, 12, WOOD),
  box(-36, -27, 58, 54, 12, ICE, 4),
  letters("10", -7, 12, 38),
  puff(
    [
      [33, -16, 4],
      [33, 0, 4],
    ],
    YELLOW,
    2,
  ),
  line("M29 14h8M29 21h8", 3),
);

export const CLOWN_NOSE = layers(disc(-3, -28, 14, RED, 4.5), disc(-7, -33, 4, WHITE, 0));

/** He is on channel 10, and about to wear that pie. */
export const KRUSTY: Character = {
  id: "krusty",
  name: "Krusty",
  moods: {
    red: ["happy", "laugh"],
    green: ["wink", "laugh"],
    blue: ["open", "tongue"],
    yellow: ["anxious", "grin"],
  },
  usualMood: ["happy", "laugh"],
  height: 158,
  body: (mood) =>
    layers(
      bothSides(
        puff(
          [
            [62, -84, 19],
            [76, -62, 17],
            [70, -42, 14],
            [42, -98, 16],
          ],
          ORANGE,
        ),
      ),
      bean(
        SKIN,
        mood,
        patch("M-27-76l11 32l-11 26l-11-26ZM21-76l11 32l-11 26l-11-26Z", "#8EDCFF"),
        shirt(VIOLET),
        line("M-52 56h.1M-28 76h.1M26 76h.1M52 54h.1M0 58h.1", 14, YELLOW),
      ),
      puff(
        [
          [-64, 18, 11],
          [-45, 26, 12],
          [-23, 31, 12],
          [0, 33, 12],
          [23, 31, 12],
          [45, 26, 12],
          [64, 18, 11],
        ],
        TEAL,
        4,
      ),
      CLOWN_NOSE,
      at(
        -8,
        -98,
        { turn: -12 },
        filled("M-25 2L0-48L25 2Q0 10-25 2Z", YELLOW, line("M-30-2L20-22M-20-22L20-40", 7, ROSE)),
        disc(0, -50, 8, TEAL, 4),
      ),
    ),
  scene: (body) =>
    layers(
      limb("M-22 84L-22 112M28 84L34 108", VIOLET),
      shoe(-22, 117, RED, { mirror: true, size: 1.35 }),
      shoe(38, 114, RED, { size: 1.45, turn: -18 }),
      limb("M60 40Q116-10 70-126", VIOLET),
      at(-122, 84, { turn: -5, size: 0.92 }, TELEVISION),
      limb("M-62 34Q-88 30-94 6", VIOLET),
      hand(-96, 0, "open", { turn: -20, mirror: true, size: 0.95 }),
      at(-4, 0, { turn: 3 }, body),
      hand(68, -134, "open", { turn: -25 }),
      at(
        52,
        -170,
        { turn: -26 },
        puff(
          [
            [-24, -6, 11],
            [-8, -13, 13],
            [10, -13, 13],
            [25, -6, 11],
          ],
          WHITE,
          4,
        ),
        disc(1, -29, 6, RED, 3.5),
        shape("M-38 0H38L28 17H-28Z", DOUGH),
      ),
    ),
};
