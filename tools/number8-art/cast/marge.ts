import { bean, hand, limb, shirt, shoe } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  DOUGH,
  FOREST,
  ORANGE,
  RED,
  ROSE,
  SLATE,
  STEEL,
  VIOLET,
  WHITE,
} from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  layers,
  line,
  patch,
  puff,
  round,
  shade,
  shape,
  times,
} from "../parts/pen.ts";
import { heart } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#9BE8CF";

export const TIMER = layers(
  filled(
    "M0-32C30-42 46-20 46 2C46 26 26 38 0 38S-46 26-46 2C-46-20-30-42 0-32Z",
    "#F5502A",
    shape("M-50-10Q0 2 50-10V16Q0 30-50 16Z", WHITE, 4),
    shade("M28-40Q44 10 10 40H50V-40Z"),
  ),
  line("M-34-4v9M-20-2v9M20-2v9M34-4v9", 3),
  letters("2", 0, 18, 27),
  patch("M0-7L-6-17H6Z", WHITE),
  shape("M-3-46H4V-37L22-40L13-31L21-24L5-27L-2-21L-7-28L-22-26L-14-33L-20-40L-3-37Z", FOREST, 3.5),
);

export const BURNT_PIE = layers(
  puff(
    [
      [-4, -34, 10],
      [6, -52, 13],
      [-10, -66, 15],
      [8, -76, 11],
    ],
    SLATE,
    4,
  ),
  shape("M-32-4C-26-32 26-32 32-4Z", BROWN),
  shape("M-36 0H36L27 20H-27Z", STEEL),
  puff(
    [
      [-30, -2, 6],
      [-18, -1, 6],
      [-6, 0, 6],
      [6, 0, 6],
      [18, -1, 6],
      [30, -2, 6],
    ],
    DOUGH,
    4,
  ),
  line("M-13-18l-3 5M0-20v6M13-18l3 5", 3, ORANGE),
);

export const BEADS = layers(
  times(7, (i) => disc(-61 + i * 20, 29 - (i - 3) ** 2 * 1.9, 11, RED, 4)),
  line(
    times(7, (i) => `M${-64 + i * 20} ${round(26 - (i - 3) ** 2 * 1.9)}h.1`),
    5,
    WHITE,
  ),
);

/** The timer has gone off two minutes after the pie did. */
export const MARGE: Character = {
  id: "marge",
  name: "Marge",
  moods: {
    red: ["anxious", "wobble"],
    green: ["open", "smile"],
    blue: ["sly", "wobble"],
    yellow: ["happy", "laugh"],
  },
  usualMood: ["open", "smile"],
  height: 144,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt(VIOLET),
        shape("M-30 30H28L46 100H-48Z", WHITE, 4),
        heart(-1, 70, ROSE, { size: 0.48 }),
      ),
      line("M-38-47l-8-5M32-47l8-5", 4),
      BEADS,
      shape(
        "M-10-106C-48-108-52-132-46-142C-24-142-10-128-10-106C-8-130 8-142 28-138C30-122 16-106-10-106Z",
        ROSE,
      ),
      shape("M-66-56C-68-126 70-126 67-56C44-88-40-92-66-56Z", ROSE),
      box(-20, -116, 20, 18, 7, ROSE, 4.5),
      line("M-48-82h.1M-28-93h.1M14-94h.1M34-88h.1M52-78h.1M-33-127h.1M12-126h.1", 8, WHITE),
    ),
  scene: (body) =>
    layers(
      limb("M-24 84L-40 112M26 82Q40 112 66 100", SKIN),
      shoe(-42, 118, RED, { mirror: true, turn: 14 }),
      shoe(70, 102, RED, { turn: 62, size: 0.92 }),
      limb("M62 30Q104-10 72-110", SKIN),
      limb("M-62 44Q-76 112-110 104", SKIN),
      at(-4, 0, { turn: -4 }, body),
      at(
        52,
        -152,
        { turn: 12, size: 0.92 },
        TIMER,
        line("M-40-38l-9-8M-24-52l-4-10M34-44l7-9", 4.5),
      ),
      hand(70, -108, "fist", { turn: -20 }),
      at(-122, 66, { turn: -6 }, BURNT_PIE),
      hand(-116, 98, "fist", { turn: -20 }),
    ),
};
