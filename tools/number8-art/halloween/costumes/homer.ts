import type { Character } from "../../cast/character.ts";
import { BITTEN_BALL, HOMER, HOMER_SKIN } from "../../cast/homer.ts";
import { bean, hand, limb, shoe } from "../../parts/bean.ts";
import { RED, WHITE, WOOD } from "../../parts/palette.ts";
import { at, layers, line, oval, shape, tube } from "../../parts/pen.ts";
import { donut } from "../../parts/props.ts";
import { bat } from "../spooks.ts";

const PAPER = "#F6F1E4";

const ROLL = layers(
  shape("M-22-22H20V22H-22C-36 22-36-22-22-22Z", WHITE),
  oval(20, 0, 13, 22, WHITE),
  oval(20, 0, 5, 9, WOOD, 3),
);

/** A mummy, by way of the bathroom. He left a gap for the donut. */
export const MUMMY: Character = {
  ...HOMER,
  height: 120,
  body: (mood) =>
    layers(
      shape("M44-92Q66-128 92-112L82-102L90-90Q68-100 58-76Z", PAPER, 4.5),
      bean(
        HOMER_SKIN,
        mood,
        shape("M-90 4L90 24V110H-90Z", PAPER, 4),
        shape("M-90 34L90-2V24L-90 58Z", WHITE, 4),
        shape("M-44 62Q0 48 40 60Q0 82-44 62Z", HOMER_SKIN, 4),
        line("M-4 64q3 4 6 0M-90 54L-44 62M40 60L90 46M-70 76L40 98M20 72L80 74", 4),
        shape("M-90-110H90V-52L-90-92Z", PAPER, 4),
        shape("M-90-50L60-112L-90-120Z", WHITE, 4),
        line("M-70-84L10-108M20-94L70-78", 3.5),
        shape("M-90-72Q0-96 90-72V-58Q0-84-90-58Z", WHITE, 4),
        line("M-90-65Q0-90 90-65", 5, RED),
      ),
    ),
  scene: (body) =>
    layers(
      limb("M-24 84L-30 114M30 80L52 110", PAPER),
      shoe(-32, 120, RED, { mirror: true }),
      shoe(56, 116, RED, { turn: -30 }),
      limb("M62 24Q108-20 72-122", PAPER),
      line("M78-6l14 6M82-36l15 1M79-66l14-4M73-94l13-5", 3.5),
      at(-124, 92, { size: 0.92, turn: -10 }, BITTEN_BALL),
      limb("M-62 36L-116 12", PAPER),
      line("M-86 16l-4 16M-101 10l-4 16", 3.5),
      at(0, 0, { turn: -6 }, body),
      hand(-124, 8, "three", { turn: -96, mirror: true, size: 0.95 }),
      tube("M-56 66Q-84 84-70 104T-84 126", WHITE, 12, 4),
      at(-100, 122, { size: 0.62, mirror: true }, ROLL),
      donut(56, -164, { size: 0.98, turn: 12 }),
      hand(72, -126, "fist", { turn: -25 }),
      bat(-14, -172, { turn: -14, size: 0.85 }),
    ),
};
