import type { Character } from "../../cast/character.ts";
import { LISA, rosette, SKIN } from "../../cast/lisa.ts";
import { bean, hand, limb, shirt, shoe } from "../../parts/bean.ts";
import {
  BROWN,
  DOUGH,
  GOLD,
  LIME,
  ORANGE,
  PINK,
  RED,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  filled,
  layers,
  line,
  oval,
  puff,
  shape,
  tube,
} from "../../parts/pen.ts";
import { bow, note } from "../../parts/props.ts";
import { bat, MIDNIGHT } from "../spooks.ts";

const HAT = layers(
  filled(
    "M-46 0Q-30-44-6-72Q26-96 62-62Q34-70 26-56Q30-30 46 0Z",
    MIDNIGHT,
    shape("M-50-22Q0-12 50-22V10H-50Z", ORANGE, 4),
    line("M-22-34q6-16 16-28", 5, VIOLET),
  ),
  shape("M-84 8Q-50-10 0-5Q50-10 84 6Q50 18 0 12Q-50 18-84 8Z", MIDNIGHT),
  rosette(24, -22, 0.66),
);

/** It flies bell first, and is swept along by its own bristles. */
const FLYING_SAXOPHONE = layers(
  shape("M52-8Q84-30 108-24L98-12L112-4L98 4L108 18Q80 24 52 8Z", DOUGH),
  line("M68-6l24-8M70 1h22M68 8l22 6", 3, WOOD),
  shape(
    "M56-7V7L-84 24C-140 30-146-14-136-40Q-136-52-150-62L-92-78Q-104-50-104-30C-104-12-94-8-80-8Z",
    GOLD,
  ),
  line("M-126-20Q-124 10-96 12", 5, "#FFEB99"),
  at(-121, -70, { turn: -16 }, oval(0, 0, 35, 13, YELLOW), oval(0, 0, 22, 5, BROWN, 0)),
  box(48, -11, 11, 22, 4, RED, 4),
  puff(
    [
      [-78, 6, 4],
      [-62, 5, 4],
      [-46, 4, 4],
    ],
    WHITE,
    3,
  ),
);

/** A witch, with a ribbon for proving that a saxophone can fly. */
export const WITCH: Character = {
  ...LISA,
  moods: {
    red: ["happy", "laugh"],
    green: ["sly", "grin"],
    blue: ["open", "laugh"],
    yellow: ["wink", "smile"],
  },
  height: 166,
  body: (mood) =>
    layers(
      bothSides(shape("M50-84Q88-56 86 6L74-4L68 10L56-20Z", LIME, 4.5)),
      bean(SKIN, mood, shirt(MIDNIGHT), line("M-44 54h.1M46 50h.1M20 70h.1M-20 76h.1", 7, YELLOW)),
      line("M-38-47l-8-5M32-47l8-5", 4),
      bow(-2, 30, ORANGE, { size: 0.7 }),
      at(0, -86, { turn: 3 }, HAT),
    ),
  scene: (body) =>
    layers(
      at(
        -4,
        -12,
        { turn: -5, size: 0.96 },
        shape("M50 14Q84 26 106 20L96 38L104 54L84 58L60 74Z", VIOLET),
        body,
        at(-14, 90, { turn: -3 }, FLYING_SAXOPHONE),
        tube("M-4 72Q-26 90-12 118M30 72Q12 92 28 118", LIME, 12),
        line("M-21 92l12 2M-20 106l12-3M16 92l12 1M18 107l12-3", 5),
        shoe(-14, 124, "#D6246E", { mirror: true, turn: -18, size: 0.85 }),
        shoe(28, 124, "#D6246E", { mirror: true, turn: -24, size: 0.85 }),
        limb("M-58 42Q-72 56-64 76", MIDNIGHT),
        hand(-62, 80, "fist", { turn: 180, size: 0.85 }),
      ),
      note(-110, -8, PINK, { turn: -12, size: 0.7 }),
      bat(80, -128, { turn: 16, size: 0.62 }),
    ),
};
