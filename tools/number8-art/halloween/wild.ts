import { card, namePlate, PINSTRIPE } from "../cards/frame.ts";
import { FOUR_COLOUR_RAYS, PLUM, WILD_CORNER } from "../cards/wild.ts";
import { CREAM, ORANGE, PURPLE, SLATE, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  filled,
  inside,
  layers,
  line,
  oval,
  patch,
  puff,
  type Svg,
  shade,
  shape,
  tube,
} from "../parts/pen.ts";
import { sparkle } from "../parts/props.ts";
import { bat, MIDNIGHT } from "./spooks.ts";

const BREW = "#A8F04B";

export const BAT_PLUM = layers(
  bothSides(shape("M40-14Q62-54 98-50Q88-38 92-22Q78-28 72-12Q60-18 48 6Z", MIDNIGHT, 4.5)),
  PLUM,
  shape("M-11 13L-8 25L-3 16ZM11 13L8 25L3 16Z", WHITE, 2.5),
);

/** A cauldron on the boil, with something afloat at the origin. */
export function cauldron(afloat: Svg): Svg {
  return layers(
    bothSides(tube("M48 112L60 134", SLATE, 12)),
    filled(
      "M-76 22C-116 70-80 128 0 128S116 70 76 22Z",
      SLATE,
      line("M-72 62q-2 22 14 38", 6, "#8F86B3"),
      shade("M60 20Q86 100-10 130H110V20Z"),
    ),
    shape(
      "M-36 140Q-50 120-32 102Q-28 114-18 116Q-16 96 2 86Q2 106 16 114Q26 110 30 100Q50 122 36 140Z",
      ORANGE,
      4.5,
    ),
    patch("M-16 137Q-18 122 0 112Q18 124 16 137Z", YELLOW),
    oval(0, 14, 96, 32, "#6B628F"),
    shape(
      "M-78 12C-78-18 78-18 78 12Q76 26 56 30V52C56 64 40 64 40 52V40Q24 36 10 38Q-20 36-34 36V64C-34 78-52 78-52 64V32Q-76 26-78 12Z",
      BREW,
      4.5,
    ),
    inside("M-110-140H110V6Q0 42-110 6Z", afloat),
    line("M-48 19Q0 31 48 19", 5, WHITE),
  );
}

export function cauldronCard(): Svg {
  return card(
    PURPLE,
    at(170, 232, {}, FOUR_COLOUR_RAYS, disc(0, 0, 112, CREAM), disc(0, 0, 99, "#FFE9A8", 0)),
    PINSTRIPE,
    at(170, 214, { turn: -3 }, cauldron(at(4, -28, { turn: 8, size: 1.05 }, BAT_PLUM))),
    puff(
      [
        [176, 96, 10],
        [160, 62, 6],
        [196, 52, 8],
      ],
      BREW,
      3.5,
    ),
    bat(244, 84, { turn: 14 }),
    sparkle(46, 330, 1.2),
    sparkle(266, 350, 0.9),
    namePlate("Wild"),
    WILD_CORNER,
  );
}
