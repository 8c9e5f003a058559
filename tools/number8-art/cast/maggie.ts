import { bean, hand, limb, shirt } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { CREAM, INK, ORANGE, TEAL, VIOLET, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  filled,
  layers,
  line,
  oval,
  puff,
  type Svg,
  shape,
  starPath,
  tube,
} from "../parts/pen.ts";
import { sparkle } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#FFC9DE";

export function block(x: number, y: number, turn: number, fill: string, text: string): Svg {
  return at(
    x,
    y,
    { turn },
    box(-25, -25, 50, 50, 6, fill),
    box(-17, -17, 34, 34, 4, CREAM, 0),
    letters(text, 0, 10, 32, { fit: 30 }),
  );
}

export const PACIFIER = layers(
  oval(-3, -10, 24, 15, TEAL, 4.5),
  tube("M-15 6a12 12 0 1 0 24 0a12 12 0 1 0-24 0", YELLOW, 4, 3.5),
  disc(-3, -9, 8, WHITE, 4),
);

/** Her blocks spell out relativity, and her pacifier still has its price on. */
export const MAGGIE: Character = {
  id: "maggie",
  name: "Maggie",
  moods: {
    red: ["open", "none"],
    green: ["happy", "none"],
    blue: ["sly", "none"],
    yellow: ["wink", "none"],
  },
  usualMood: ["open", "none"],
  height: 140,
  body: (mood) =>
    layers(
      puff(
        [
          [-72, -22, 16],
          [-77, -50, 17],
          [-68, -79, 18],
          [-48, -103, 18],
          [-17, -116, 19],
          [17, -116, 19],
          [48, -103, 18],
          [68, -79, 18],
          [77, -50, 17],
          [72, -22, 16],
        ],
        WHITE,
      ),
      shape("M-72-10C-96-146 96-146 73-10Z", "#B9A2F5", 4),
      bean(
        SKIN,
        mood,
        shirt("#B9A2F5"),
        shape("M-44 20C-46 78 42 78 40 20Q0 30-44 20Z", WHITE, 4),
        at(-2, 47, {}, shape(starPath(5, 11, 6), YELLOW, 3)),
      ),
      line("M0-101C-18-86-4-72 6-80Q10-88 1-88", 4.5),
      PACIFIER,
    ),
  scene: (body) =>
    layers(
      block(-134, 106, 0, TEAL, "c²"),
      block(-128, 56, 4, ORANGE, "m"),
      block(-136, 6, -7, VIOLET, "E="),
      at(
        4,
        36,
        { size: 0.95 },
        limb("M58 30Q108-20 68-126", SKIN),
        limb("M-60 36Q-84 36-92 16", SKIN),
        body,
        hand(-94, 10, "point", { turn: -40, size: 0.9 }),
        bothSides(
          at(
            44,
            82,
            { turn: 20 },
            oval(0, 0, 20, 25, "#B9A2F5"),
            oval(0, 6, 9, 10, WHITE, 0),
            line("M-9-11h.1M0-15h.1M9-11h.1", 6, WHITE),
          ),
        ),
      ),
      line("M18 40Q50 56 62 80", 3),
      at(
        72,
        100,
        { turn: -18, size: 0.72 },
        shape("M-30 40H30V-14L0-38L-30-14Z", YELLOW),
        disc(0, -22, 4, INK, 0),
        letters("5¢", 0, 26, 44),
      ),
      at(
        62,
        -106,
        { turn: -14 },
        tube("M0 30V-20", WHITE, 7, 4),
        filled(
          "M-30-44a30 30 0 1 0 60 0a30 30 0 1 0-60 0",
          TEAL,
          tube("M-34-48Q0-30 34-48", YELLOW, 10, 3),
        ),
        line("M-17-58q4-7 12-8", 4.5, WHITE),
        line("M-42-60q-6 14-2 28M41-66q7 12 5 24", 4),
        hand(0, 16, "fist", { turn: -80 }),
      ),
      sparkle(-24, -150),
    ),
};
