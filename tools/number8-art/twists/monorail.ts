import { HOMER } from "../cast/homer.ts";
import { LISA } from "../cast/lisa.ts";
import { MARGE } from "../cast/marge.ts";
import { face } from "../parts/face.ts";
import { letters } from "../parts/lettering.ts";
import { ICE, ORANGE, RED, SLATE, STEEL, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  box,
  disc,
  filled,
  line,
  patch,
  shade,
  shape,
  starPath,
  sunburst,
} from "../parts/pen.ts";
import { cloud, sparkle } from "../parts/props.ts";
import { playingCard, scene } from "./scene.ts";

/** It left without one of its cards. */
export const MONORAIL = scene(
  "#FFE070",
  at(300, 130, {}, sunburst(14, 400, "#FFEEA6")),
  cloud(330, 44, { size: 0.8 }),
  patch("M0 300V250h30v-24h40v34h50v-20l24-18l24 18v24h70v-36h46v30h50v-22h66V300Z", "#F5B352"),
  at(
    200,
    196,
    { turn: -7 },
    ...[-110, 110].map((x) => shape(`M${x - 16} 20h32l8 120h-48Z`, STEEL)),
    box(-230, 8, 460, 24, 0, SLATE),
    filled(
      "M-90-96H70C130-96 178-44 180-14Q180 8 156 8H-90Q-102 8-102-4V-84Q-102-96-90-96Z",
      WHITE,
      shape("M-110-22H190V-8H-110Z", RED, 0),
      shade("M-110-8H190V10H-110Z"),
    ),
    filled(
      "M62-82H78Q122-76 152-34H62Z",
      ICE,
      at(94, -28, { size: 0.36 }, HOMER.body(["open", "shout"])),
    ),
    filled(
      "M-84-82H-26V-34H-84Z",
      ICE,
      at(-55, -34, { size: 0.32 }, LISA.body(["anxious", "wobble"])),
    ),
    filled(
      "M-12-82H46V-34H-12Z",
      ICE,
      at(17, -34, { size: 0.32 }, MARGE.body(["anxious", "grimace"])),
    ),
    disc(164, -15, 6, YELLOW, 3),
    line("M-186-12h56M-164-34h42", 6, WHITE),
    line("M-102-16h-12l-6-8", 6),
    sparkle(-110, 6, 0.9, ORANGE),
  ),
  `<path d="M92 168Q62 156 58 122" stroke-dasharray="2 11"/>`,
  playingCard(
    62,
    70,
    { turn: -24, size: 1.1 },
    TEAL,
    at(1, 13, { size: 0.36 }, face(["anxious", "sing"])),
  ),
  at(
    158,
    48,
    { turn: -8 },
    shape(starPath(10, 38, 29), RED, 4.5),
    letters("-1", 0, 14, 42, { fill: WHITE }),
  ),
);
