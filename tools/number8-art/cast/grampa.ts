import { bean, hand, limb, shirt, shoe } from "../parts/bean.ts";
import { face } from "../parts/face.ts";
import {
  BROWN,
  CREAM,
  DOUGH,
  GOLD,
  GREEN,
  LIME,
  PINK,
  RED,
  VIOLET,
  WHITE,
  WOOD,
} from "../parts/palette.ts";
import { at, bothSides, box, disc, layers, line, oval, puff, shape, tube } from "../parts/pen.ts";
import { cloud } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#EBCBA8";

export const ONION = layers(
  tube("M0-20L-8-40M0-20L7-42", GREEN, 4, 3.5),
  shape("M0-26C8-14 26-12 26 5C26 30-26 30-26 5C-26-12-8-14 0-26Z", "#F0C8F0"),
  line("M-3-14C-16-2-15 12-7 21M3-14C16-2 15 12 7 21", 3, VIOLET),
  line("M-5 25l-2 6M5 25l2 6", 3),
);

export const WHISKERS = layers(
  at(
    -3,
    0,
    {},
    bothSides(
      shape("M0-24C14-34 30-22 40-6C24-2 8-6 0-14Z", WHITE, 4),
      puff(
        [
          [16, -60, 6],
          [26, -64, 7],
          [37, -66, 6],
        ],
        WHITE,
        3,
      ),
    ),
    oval(0, -27, 10, 8, "#F2A08E", 4),
  ),
);

/** He is telling off a cloud, with an onion on his belt, as was the style. */
export const GRAMPA: Character = {
  id: "grampa",
  name: "Grampa",
  moods: {
    red: ["cross", "shout"],
    green: ["cross", "grimace"],
    blue: ["cross", "sing"],
    yellow: ["sly", "shout"],
  },
  usualMood: ["open", "sing"],
  height: 120,
  body: (mood) =>
    layers(
      puff(
        [
          [-68, -62, 12],
          [-73, -46, 10],
          [68, -62, 12],
          [74, -46, 10],
        ],
        WHITE,
        4,
      ),
      bean(
        SKIN,
        mood,
        shirt(CREAM),
        tube("M-44 20V50M42 20V50", RED, 7, 3),
        shape("M-90 40Q0 62 90 40V110H-90Z", "#7D8B6A"),
        tube("M-90 42Q0 64 90 42", BROWN, 8, 3.5),
        box(4, 44, 20, 17, 3, GOLD, 3.5),
      ),
      WHISKERS,
      shape("M-58-82C-56-128 60-134 64-78Q0-96-58-82Z", WOOD),
      line("M-24-110l-4 18M2-115v22M28-110l5 18M-42-100Q4-112 50-98", 3, DOUGH),
      shape("M-78-76Q-40-108 32-87Q-20-76-78-76Z", BROWN),
    ),
  scene: (body) =>
    layers(
      cloud(30, -172, { size: 1.08 }),
      at(28, -154, { size: 0.48 }, face(["anxious", "wobble"])),
      limb("M-24 84Q-44 98-30 114M28 84Q14 100 32 114", "#7D8B6A"),
      shoe(-32, 120, PINK, { mirror: true }),
      shoe(32, 120, PINK),
      limb("M60 30Q100 10 82-92", SKIN),
      limb("M-62 30Q-96 52-124 26", SKIN),
      at(-6, 2, { turn: -7 }, body, at(-52, 76, { turn: 14, size: 0.92 }, ONION)),
      hand(80, -102, "fist", { turn: -8, size: 1.1 }),
      line("M58-118l-8-5M88-130l2-9", 4),
      tube("M-122 126V28C-122-4-156-4-156 22", WOOD, 8),
      disc(-122, 122, 11, LIME, 4),
      hand(-121, 32, "fist", { turn: -80 }),
    ),
  token: at(0, 6, { size: 1.15 }, ONION),
};
