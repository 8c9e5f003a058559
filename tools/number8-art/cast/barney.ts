import { bean, hand, limb, shirt, striding } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { BROWN, CREAM, LIME, RED, SLATE, STEEL, TEAL, WHITE } from "../parts/palette.ts";
import { at, box, filled, layers, line, oval, puff, shade, shape, tube } from "../parts/pen.ts";
import { bow, note } from "../parts/props.ts";
import type { Character } from "./character.ts";

const SKIN = "#FFD9A8";

export const BOATER = layers(
  oval(0, 0, 80, 13, "#FFE486"),
  filled(
    "M-48-2V-36Q0-48 48-36V-2Q0 8-48-2Z",
    "#FFE486",
    shape("M-52-20Q0-11 52-20V12H-52Z", RED, 4),
    line("M-52-11Q0-2 52-11", 4, WHITE),
    shade("M30-50H60V10H30Z"),
  ),
);

export const MICROPHONE = layers(
  tube("M0 30V116", STEEL, 5, 4),
  shape("M-28 124Q0 100 28 124Z", SLATE),
  line("M-27 4C-27 42 27 42 27 4", 6),
  box(-19, -32, 38, 56, 18, STEEL),
  line("M-18-14h11M-18-4h11M-18 6h11M18-14H7M18-4H7M18 6H7", 3.5),
);

export const BURP = layers(
  puff(
    [
      [-36, 2, 19],
      [-16, -12, 20],
      [12, -13, 21],
      [37, 0, 19],
      [16, 12, 19],
      [-14, 13, 18],
      [-34, 33, 5],
    ],
    LIME,
    4.5,
  ),
  letters("BURP", 0, 10, 30),
);

/** Scrubbed up for the barbershop audition, and nearly getting away with it. */
export const BARNEY: Character = {
  id: "barney",
  name: "Barney",
  moods: {
    red: ["shut", "sing"],
    green: ["happy", "sing"],
    blue: ["open", "sing"],
    yellow: ["shut", "laugh"],
  },
  usualMood: ["happy", "sing"],
  height: 134,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt(WHITE),
        line("M-64 22V90M-42 27V96M38 27V96M60 22V90", 11, RED),
        line("M-90 8Q0 42 90 8"),
        line("M-26 24L-2 66L22 24M-2 66V96", 4),
      ),
      bow(-2, 31, TEAL, { size: 0.95 }),
      at(2, -88, { turn: 6 }, BOATER),
    ),
  scene: (body) =>
    layers(
      striding(CREAM, BROWN),
      limb("M60 30Q96 10 84-34", WHITE),
      limb("M-62 40Q-90 84-122 72", WHITE),
      at(-6, 0, { turn: -5 }, body),
      hand(82, -44, "open", { turn: -4, mirror: true }),
      at(-128, 10, { turn: -3 }, MICROPHONE),
      hand(-124, 72, "fist", { turn: -80 }),
      at(44, -172, { turn: 8, size: 0.9 }, BURP),
      note(-28, -160, WHITE, { turn: -14, size: 0.8 }),
    ),
};
