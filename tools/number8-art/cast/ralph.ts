import { bean, hand, limb, shirt } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { BLUE, GOLD, NAVY, RED, STEEL, WHITE, WOOD } from "../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  filled,
  layers,
  line,
  type Svg,
  shade,
  shape,
  tube,
} from "../parts/pen.ts";
import { HEART, heart } from "../parts/props.ts";
import type { Portrait } from "./character.ts";

export const SKIN = "#EDF7A6";
const DENIM = "#5B8DEF";

/** An engine driver's cap, a size too big. */
const CAP = layers(
  filled(
    "M-58 0C-84-26-66-60 0-60S84-26 58 0Z",
    WHITE,
    line(
      "M-48 2Q-66-26-52-54M-25 0Q-36-30-28-62M0 0V-62M25 0Q36-30 28-62M48 2Q66-26 52-54",
      11,
      DENIM,
    ),
    shade("M34-64Q58-30 40 4H90V-64Z"),
  ),
  shape("M-60-10Q0-22 60-10V4H-60Z", BLUE, 4.5),
  shape("M-62 4Q0-12 62 4Q44 16 0 13T-62 4Z", NAVY, 4.5),
  heart(0, -28, RED, { size: 0.56 }),
);

const DUNGAREES = layers(
  shirt(WHITE),
  shape("M-90 70L-44 66V22H-28V44H28V22H44V66L90 70V110H-90Z", DENIM, 4.5),
  bothSides(disc(36, 50, 6, GOLD, 3)),
);

const NECKERCHIEF = layers(
  shape("M-70 10Q0 36 71 10Q46 36 0 58Q-46 36-70 10Z", RED, 4.5),
  line("M-36 28h.1M-12 35h.1M12 35h.1M36 28h.1M0 46h.1", 6, WHITE),
);

/** He has no number. He drives the Skip's train, and is the face of the Easy level. */
export const RALPH: Portrait = {
  usualMood: ["anxious", "nervous"],
  height: 150,
  body: (mood) =>
    layers(
      bothSides(shape("M56-84Q84-84 86-62L74-66Q80-52 66-46Z", WOOD, 4)),
      bean(SKIN, mood, DUNGAREES),
      NECKERCHIEF,
      at(2, -89, { turn: 5 }, CAP),
    ),
  token: layers(
    at(0, 0, { size: 1.2, turn: 12 }, line(HEART, 13), line(HEART, 7, WHITE)),
    heart(0, 0, RED, { size: 1.1, turn: 12 }),
  ),
};

/** A lace-edged heart with two lines of greeting. */
export function valentine(fill: string, first: string, second: string): Svg {
  return layers(
    at(
      0,
      4,
      { size: 1.75 },
      `<g stroke-dasharray="0 8.05">${line(HEART, 13.5)}${line(HEART, 9, WHITE)}</g>`,
      shape(HEART, fill, 2.3),
    ),
    letters(first, 0, -2, 25, { fill: WHITE }),
    letters(second, 0, 20, 21, { fill: WHITE, fit: 56 }),
  );
}

/** Ralph from the waist up, with one hand on a lever and a valentine held high in the other. */
export function driving({ body, usualMood }: Portrait, sleeve: string, card: Svg): Svg {
  return layers(
    at(64, -182, { turn: 12, size: 1.05 }, card),
    limb("M62 44Q124 6 98-128", sleeve),
    tube("M-92 76L-122 4", STEEL, 7),
    limb("M-60 44Q-86 58-108 34", sleeve),
    at(0, 0, { turn: -3 }, body(usualMood)),
    hand(94, -130, "fist", { turn: -40 }),
    hand(-112, 28, "fist", { turn: -70 }),
    disc(-124, -2, 11, RED, 4.5),
  );
}
