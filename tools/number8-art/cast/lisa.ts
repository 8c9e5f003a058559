import { bean, hand, limb, shirt, striding } from "../parts/bean.ts";
import { BLUE, BROWN, GOLD, ICE, LIME, PINK, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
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
import { note, twoNotes } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#D9BBFF";

export const SAXOPHONE = layers(
  tube("M-12-9Q-44-18-50 10", GOLD, 8),
  shape(
    "M-59 8H-41L-36 72C-36 126-112 128-116 72Q-118 56-138 44L-82 20Q-88 50-86 70C-84 86-64 86-63 70Z",
    GOLD,
  ),
  line("M-104 74Q-98 104-72 102", 5, "#FFEB99"),
  at(-110, 30, { turn: -23 }, oval(0, 0, 35, 14, YELLOW), oval(0, 0, 22, 6, BROWN, 0)),
  puff(
    [
      [-50, 22, 3],
      [-50, 36, 3],
      [-49, 50, 3],
    ],
    WHITE,
    3,
  ),
  line("M-1-9L-14-10", 12),
);

export function rosette(x: number, y: number, size: number): Svg {
  return at(
    x,
    y,
    { size },
    shape("M-14 8L-20 44L-8 38L0 46L2 10ZM14 8L22 42L10 38L2 46L-2 10Z", BLUE, 4),
    shape(starPath(10, 25, 19), TEAL, 4),
    disc(0, 0, 13, WHITE, 3),
    line("M-3-7h6M-2-7v5l-5 8h14l-5-8v-5", 2.5),
  );
}

const FLASK = layers(
  puff(
    [
      [4, -52, 5],
      [-6, -64, 3],
    ],
    LIME,
    3,
  ),
  filled(
    "M-8-36H8V-16L24 14Q26 22 18 22H-18Q-26 22-24 14L-8-16Z",
    ICE,
    shape("M-30-2H30V30H-30Z", LIME, 3),
  ),
  line("M-12-36H12", 6),
);

/** She has four science ribbons, and has run out of places to pin them. */
export const LISA: Character = {
  id: "lisa",
  name: "Lisa",
  moods: {
    red: ["shut", "blow"],
    green: ["open", "blow"],
    blue: ["happy", "blow"],
    yellow: ["wink", "blow"],
  },
  usualMood: ["open", "smile"],
  height: 143,
  body: (mood) =>
    layers(
      bean(SKIN, mood, shirt("#2FB5A5"), shape("M-90 6Q0 40 90 6V20Q0 54-90 20Z", WHITE, 4)),
      line("M-38-47l-8-5M32-47l8-5", 4),
      line("M12-124l5-15", 8),
      shape("M-52-80C-80-104-34-130 14-126C66-122 92-90 74-74Q62-68 52-76Q0-94-52-80Z", "#D6246E"),
      line("M-44-102q12-12 32-14", 5, PINK),
    ),
  scene: (body) =>
    layers(
      striding(SKIN, "#D6246E"),
      limb("M56 46Q96 44 86-4", SKIN),
      at(
        -6,
        -2,
        { turn: 3 },
        body,
        rosette(52, -98, 0.8),
        rosette(46, 42, 0.72),
        rosette(6, 52, 0.72),
        SAXOPHONE,
        rosette(-106, 84, 0.66),
        hand(-46, 58, "fist", { turn: -76, size: 0.95 }),
      ),
      at(84, -34, { turn: 4, size: 0.8 }, FLASK),
      hand(86, -4, "fist", { size: 0.9 }),
      twoNotes(-2, -172, WHITE, { turn: -8 }),
      note(66, -170, PINK, { turn: 14 }),
    ),
  token: at(50, -40, { size: 0.74 }, SAXOPHONE),
};
