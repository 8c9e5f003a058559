import { bean, hand, limb, shirt, striding, trousers } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  DOUGH,
  GOLD,
  ICE,
  INK,
  NAVY,
  PINK,
  RED,
  ROSE,
  SLATE,
  STEEL,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import { at, box, layers, line, patch, shape, starPath, tube } from "../parts/pen.ts";
import { donut, sparkle } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const SKIN = "#FFA9A0";
export const UNIFORM = "#5B8DEF";

export const CAP = layers(
  shape("M-54-4L-72-30Q-40-42 0-58Q40-42 72-30L54-4Z", NAVY),
  shape("M-56-12Q0-22 56-12V4H-56Z", WHITE, 4),
  line("M-46-7h8M-22-10h8M14-10h8M38-7h8", 7),
  shape("M-60 4Q0-12 60 4Q0 28-60 4Z", INK),
  line("M-34 6q14 4 28 4", 3, STEEL),
  at(0, -31, {}, shape(starPath(6, 17, 10), YELLOW, 3.5)),
);

export const DONUT_BOX = layers(
  shape("M-42-4L-38-52H40L44-4Z", WHITE),
  letters("12", 1, -27, 26, { fill: RED }),
  donut(-20, -4, { size: 0.5 }),
  donut(20, -4, { size: 0.5 }, BROWN),
  box(-46, 0, 92, 28, 4, PINK),
  line("M-30 2v23M-10 2v23M10 2v23M30 2v23", 6, WHITE),
  box(-46, 0, 92, 28, 4, "none"),
);

/** What does not fit in the box goes on the truncheon. */
export const WIGGUM: Character = {
  id: "wiggum",
  name: "Wiggum",
  moods: {
    red: ["happy", "tongue"],
    green: ["sly", "smirk"],
    blue: ["open", "laugh"],
    yellow: ["shut", "tongue"],
  },
  usualMood: ["open", "tongue"],
  height: 145,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt(UNIFORM),
        trousers(NAVY),
        shape("M-2 26L-12 56L-2 66L8 56Z", NAVY, 3.5),
        shape("M-2 26L-20 42L-36 20ZM-2 26L16 42L32 20Z", ICE, 4),
        box(-14, 68, 24, 16, 3, GOLD, 3.5),
        at(46, 44, {}, shape(starPath(6, 14, 8), YELLOW, 3)),
      ),
      at(0, -84, { turn: -3 }, CAP),
    ),
  scene: (body) =>
    layers(
      striding(NAVY, SLATE),
      limb("M60 36Q100 10 78-76", UNIFORM),
      limb("M-62 44Q-80 100-112 96", UNIFORM),
      at(-6, 0, { turn: -3 }, body),
      at(
        76,
        -84,
        { turn: -8 },
        tube("M0 16V-112", SLATE, 9),
        ...[ROSE, BROWN, ROSE].map((icing, i) =>
          at(
            0,
            -36 - i * 25,
            { turn: i % 2 ? 5 : -4 },
            box(-28, -11, 56, 22, 11, DOUGH, 0),
            patch("M-28 0Q-28-11-16-11H16Q28-11 28 0Q20 7 14 1T0 2T-14 1T-28 0", icing),
            box(-28, -11, 56, 22, 11, "none", 4.5),
            line("M-16-4l4-1M-2-5l4 1M12-4l4-1", 3, WHITE),
          ),
        ),
        hand(0, 0, "fist", { turn: -80 }),
      ),
      hand(-116, 96, "fist", { turn: -70 }),
      at(-120, 56, { turn: -6, size: 0.95 }, DONUT_BOX),
      sparkle(-6, -180),
    ),
};
