import { hand } from "../parts/bean.ts";
import { THROAT } from "../parts/face.ts";
import { INK, ORANGE, RED, ROSE, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  faint,
  filled,
  layers,
  line,
  oval,
  patch,
  type Svg,
  shade,
  shape,
  starPath,
  tube,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { sparkle } from "../parts/props.ts";

/** The top of a bean, as large as the picture allows. */
const HEAD =
  "M2-50C34-50 46-28 47-4C48 14 52 22 52 32C52 50 28 56 0 56S-52 50-52 32C-52 22-47 12-46-6C-45-30-30-50 2-50Z";

function head(skin: string, turn: number, ...features: Svg[]): Svg {
  return at(
    64,
    66,
    { turn },
    filled(
      HEAD,
      skin,
      faint(0.6, line("M-35-20Q-33-33-23-39", 5, WHITE)),
      shade("M20-52C44-30 36 0 40 16C46 46 0 52-44 44V60H60V-52Z"),
    ),
    ...features,
  );
}

function gape(d: string, ...within: Svg[]): Svg {
  return filled(d, THROAT, ...within);
}

function stare(x: number, y: number, pupil: number): Svg {
  return oval(x, y, 15, 17, WHITE, 4) + disc(x + pupil, y + 1, 6.5, INK, 0);
}

const DROP = shape("M0-13C12 2 8 9 0 9S-12 2 0-13Z", TEAL, 3);

const WOOHOO = picture(
  128,
  128,
  tube("M26 92Q8 70 16 34M102 92Q120 70 112 34", YELLOW, 9, 4),
  at(
    6.4,
    12,
    { size: 0.9 },
    head(
      YELLOW,
      0,
      bothSides(at(20, -16, { turn: 8 }, shape(starPath(5, 16, 8), WHITE, 4))),
      gape(
        "M-30 6Q0 12 30 6C30 56-30 56-30 6Z",
        oval(0, 42, 16, 12, ROSE, 0),
        patch("M-30 4H30V17H-30Z", WHITE),
      ),
    ),
  ),
  hand(19, 25, "fist", { size: 0.9, turn: -10, mirror: true }),
  hand(109, 25, "fist", { size: 0.9, turn: 10 }),
  line("M50 15l-3-8M64 13V4M78 15l3-8", 5, ORANGE),
);

const DOH = picture(
  128,
  128,
  head(
    "#FF7A66",
    -5,
    line("M-32-6L-12 3L-32 11M32-4L12 4L32 11", 6.5),
    gape(
      "M-22 45C-26 12 26 12 22 45Q0 50-22 45Z",
      oval(0, 49, 13, 10, ROSE, 0),
      patch("M-20 12H20V28H-20Z", WHITE),
    ),
  ),
  tube("M108 98Q128 56 98 38", "#FF7A66", 10, 4),
  hand(86, 37, "open", { turn: -84, size: 1.2 }),
  line("M30 16l-7-7M20 30l-10-3M44 10l-2-6", 4.5),
);

const HAHA = picture(
  128,
  128,
  head(
    "#9BE86B",
    12,
    bothSides(line("M9-14q11-19 24 0", 7)),
    gape(
      "M-33 2Q0 8 33 2C33 58-33 58-33 2Z",
      oval(0, 42, 18, 13, ROSE, 0),
      patch("M-34 0H34V15H-34Z", WHITE),
    ),
  ),
  at(17, 52, { turn: 62, size: 1.35 }, DROP),
  at(112, 70, { turn: -44, size: 1.35 }, DROP),
);

const THUMBS_UP = layers(
  shape(
    "M-20-4Q-10-14-10-30C-8-42 8-38 6-24L4-12H20C32-12 32 0 24 2C32 6 28 14 21 14C26 22 20 27 12 27H-8Q-20 26-22 18Z",
    WHITE,
  ),
  line("M10 2h14M9 14h12", 3.5),
);

const NICE = picture(
  128,
  128,
  at(
    -3,
    0,
    { size: 0.96 },
    head(
      "#6FD0FF",
      -6,
      bothSides(shape("M3-22H40C42 8 6 10 3-22Z", INK, 4)),
      line("M-46-22H46", 6),
      line("M-30-14l7-1M13-14l7-1", 4, WHITE),
      line("M-28 18Q-8 40 14 20", 6),
    ),
  ),
  at(94, 94, { turn: -6, size: 1.02 }, THUMBS_UP),
  sparkle(112, 20, 0.9, YELLOW),
);

const HURRY = picture(
  128,
  128,
  at(
    -2,
    -2,
    { size: 0.94 },
    head(
      "#D9BBFF",
      -4,
      ...[-20, 16].map(
        (x) =>
          shape(`M${x - 15}-14h30c0 26-30 26-30 0Z`, WHITE, 4) +
          patch(`M${x - 1}-14h14c0 18-14 18-14 0Z`, INK),
      ),
      line("M-38-14H34M-34-28l22 4M6-25l22-7", 5.5),
      line("M-28 28l26-3", 6),
    ),
  ),
  at(
    92,
    92,
    { turn: 12 },
    bothSides(at(19, -25, { turn: 38 }, shape("M-11 4C-11-12 11-12 11 4Z", YELLOW, 4))),
    disc(0, 0, 29, RED),
    disc(0, 0, 20, WHITE, 3.5),
    line("M0-13V0L10 5", 5),
  ),
);

const OOPS = picture(
  128,
  128,
  head(
    "#FFC9DE",
    4,
    bothSides(oval(35, 16, 11, 8, ROSE, 0), line("M8-36q10 7 22 5", 5)),
    stare(-18, -9, -4),
    stare(18, -9, -4),
    shape("M-20 20Q0 24 20 20C34 20 34 42 20 41Q0 38-20 41C-34 42-34 20-20 20Z", WHITE, 4.5),
    line("M-13 22V39M0 23V39M13 22V39", 3),
  ),
  at(108, 28, { turn: -14, size: 1.6 }, DROP),
);

/** Each has its own colour and outline, and no words, so that it reads at 40 px in any language. */
export const REACTIONS: Record<string, Svg> = {
  woohoo: WOOHOO,
  doh: DOH,
  haha: HAHA,
  nice: NICE,
  hurry: HURRY,
  oops: OOPS,
};
