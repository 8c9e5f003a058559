import { bean, hand, limb, shirt, standing } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  CREAM,
  DOUGH,
  FOREST,
  GREEN,
  INK,
  RED,
  SLATE,
  WHITE,
  WOOD,
} from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  faint,
  filled,
  layers,
  line,
  polar,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { mug } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#B4C0DC";

const BAKELITE = "#35C2C2";

export const TELEPHONE = layers(
  line("M-16-24v-10l-6-7M16-24v-10l6-7", 6),
  shape("M-22-28H22Q28-6 42 8V26H-42V8Q-28-6-22-28Z", BAKELITE),
  disc(0, 0, 19, CREAM, 4),
  line(
    times(7, (i) => `M${polar(11, 200 + i * 45)}h.1`),
    5,
  ),
);

export const HANDSET = layers(
  tube("M0-36Q22 0 0 36", BAKELITE, 13),
  shape("M-20-54C14-60 18-20-16-18ZM-20 54C14 60 18 20-16 18Z", BAKELITE),
);

export const BAR_RAG = layers(
  filled(
    "M-72 8Q-58-4-38 14Q-46 40-38 70L-52 66L-60 74L-80 64Q-72 40-72 8Z",
    WHITE,
    faint(
      0.6,
      line("M-84 54L-34 60M-84 38L-34 44M-84 22L-34 28M-64 0L-68 74M-50 0L-52 74", 6, RED),
    ),
  ),
);

/** The only calls he gets are pranks. */
export const MOE: Character = {
  id: "moe",
  name: "Moe",
  moods: {
    red: ["cross", "shout"],
    green: ["sly", "wobble"],
    blue: ["anxious", "wobble"],
    yellow: ["cross", "grimace"],
  },
  usualMood: ["cross", "wobble"],
  height: 138,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt("#FFE9A8"),
        shape("M-38 42H34L50 100H-54Z", FOREST, 4),
        line("M-36 42L-30 22M32 42L26 22", 6),
        box(-18, 58, 32, 20, 4, GREEN, 3.5),
        line("M-40 0v3M-31 8v3M30 6v3M38-2v3M22 13v2", 2.5),
      ),
      BAR_RAG,
      at(
        -2,
        -84,
        { turn: -7 },
        shape("M-48-2C-54-66 54-66 48-2Z", BROWN),
        shape("M-48-14Q0-6 48-14V0H-48Z", INK, 3),
        line("M-32-28q5-12 17-15", 5, WOOD),
        tube("M-66-6Q0 12 66-6", BROWN, 7),
      ),
    ),
  scene: (body) =>
    layers(
      standing(SLATE, BROWN),
      tube("M-146 128L-140 80M-106 128L-112 80M-143 108h34", WOOD, 6, 4),
      box(-162, 68, 72, 15, 7, DOUGH),
      at(-126, 42, { size: 0.92 }, TELEPHONE),
      line("M-112 16c-16-14 6-30 10-18s-14 8-8-8s20-16 18-6s-14 4-4-10l16-8", 3.5),
      limb("M54 50Q104 44 86-20", SKIN),
      at(-10, 0, { turn: -3 }, body),
      at(64, -28, {}, HANDSET),
      hand(82, -26, "fist", { turn: -70, size: 0.9 }),
      at(
        34,
        -172,
        { turn: 7 },
        shape(
          "M-58-10L-46-16L-50-30L-28-26L-18-38L0-28L20-38L28-25L50-29L46-14L60-4L48 6L54 22L40 22L46 76L20 24L2 32L-12 23L-34 30L-38 17L-58 14L-50 2Z",
          WHITE,
          4.5,
        ),
        letters("HA HA", 0, 8, 29),
      ),
    ),
  token: mug(-4, 4, { size: 1.1 }),
};
