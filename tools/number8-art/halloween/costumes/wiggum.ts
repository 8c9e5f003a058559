import type { Character } from "../../cast/character.ts";
import { CAP, DONUT_BOX, SKIN, WIGGUM } from "../../cast/wiggum.ts";
import { blankBean, hand, limb, shirt, shoe } from "../../parts/bean.ts";
import { face } from "../../parts/face.ts";
import { letters } from "../../parts/lettering.ts";
import { BROWN, DOUGH, PINK, ROSE, SLATE, WHITE, YELLOW } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  layers,
  line,
  oval,
  patch,
  shade,
  shape,
  starPath,
  tube,
} from "../../parts/pen.ts";
import { donut } from "../../parts/props.ts";
import { MIDNIGHT } from "../spooks.ts";

const CAT = "#A9A1C9";

const SWAG = layers(
  donut(-14, -44, { size: 0.5, turn: -20 }),
  donut(18, -46, { size: 0.5 }, BROWN),
  shape("M-34-36Q0-26 36-36L26-20C58 10 46 46 0 46S-56 10-24-20Z", DOUGH),
  shade("M26-20C58 10 46 46 0 46C34 34 38 4 26-20"),
  letters("SWAG", 0, 22, 27, { fit: 66 }),
);

/** A cat burglar. He forgot to take off the cap, and has half a mind to arrest himself. */
export const CAT_BURGLAR: Character = {
  ...WIGGUM,
  moods: {
    red: ["open", "tongue"],
    green: ["sly", "smirk"],
    blue: ["anxious", "grimace"],
    yellow: ["wink", "tongue"],
  },
  height: 142,
  body: (mood) =>
    layers(
      bothSides(
        shape("M28-94Q48-128 74-136Q82-96 62-62Z", CAT),
        patch("M50-94Q58-112 68-118Q71-98 62-80Z", PINK),
      ),
      blankBean(
        SKIN,
        shirt(WHITE),
        line("M-90 24Q0 58 90 24M-90 46Q0 80 90 46M-90 68Q0 102 90 68", 11),
        shape("M-90-110H90V-56H-90Z", CAT, 4),
        shape("M-90-68Q-40-76-3-66Q36-76 90-68V-30Q40-14-3-30Q-44-14-90-30Z", MIDNIGHT, 4),
      ),
      at(
        -3,
        0,
        {},
        bothSides(oval(24, -44, 20, 16, WHITE, 0), line("M44-12L80-18M44-4L78 2", 3)),
        at(0, -2, { size: 0.96 }, face(mood)),
        shape("M-9-28H9L0-18Z", ROSE, 3.5),
      ),
      at(46, 48, {}, shape(starPath(6, 15, 9), YELLOW, 3)),
      at(0, -96, { turn: -3, size: 0.74 }, CAP),
    ),
  scene: (body) =>
    layers(
      tube("M56 76C104 92 82 36 96 24", CAT, 11),
      limb("M-26 84Q-44 96-32 114M28 82Q60 84 54 104", CAT),
      shoe(-34, 120, SLATE, { mirror: true, turn: -16 }),
      shoe(56, 110, SLATE, { turn: 36, size: 0.9 }),
      limb("M60 30Q112-10 76-116M-62 44Q-80 100-112 96", CAT),
      at(-8, 2, { turn: -5 }, body),
      hand(-116, 96, "fist", { turn: -70 }),
      at(-120, 56, { turn: -6, size: 0.95 }, DONUT_BOX),
      at(58, -156, { turn: 10, size: 0.8 }, SWAG),
      hand(76, -116, "fist", { turn: -24 }),
    ),
};
