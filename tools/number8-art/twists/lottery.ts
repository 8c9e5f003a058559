import { MOE } from "../cast/moe.ts";
import { hand, limb, shoe } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BLUE,
  BROWN,
  CREAM,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SLATE,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import { at, box, disc, line, outlinedIn, shape, sunburst } from "../parts/pen.ts";
import { footing, sparkle } from "../parts/props.ts";
import { ground, scene } from "./scene.ts";

/** The one good thing that ever happened to Moe. */
export const LOTTERY = scene(
  "#2FB5A5",
  at(250, 130, {}, sunburst(14, 400, "#5BD0BF")),
  ground(PURPLE, 266),
  at(
    104,
    176,
    { size: 0.72 },
    footing(0, 146, 70),
    limb("M-24 84Q-44 112-70 98M26 82Q46 112 70 98", SLATE),
    shoe(-72, 100, BROWN, { turn: -56, mirror: true }),
    shoe(72, 100, BROWN, { turn: 56 }),
    limb("M-62 30Q-112 0-100-56M62 30Q116 10 128-36", "#B4C0DC"),
    at(0, 0, { turn: -5 }, MOE.body(["happy", "laugh"])),
    hand(-100, -64, "open", { turn: -8, mirror: true }),
  ),
  at(
    280,
    118,
    { turn: -9 },
    shape("M-94-62H94V-16A16 16 0 0 0 94 16V62H-94V16A16 16 0 0 0-94-16Z", YELLOW),
    outlinedIn(ORANGE, box(-68, -49, 136, 98, 10, CREAM, 4)),
    letters("+2", 0, 32, 96, { fill: RED, edge: 4 }),
  ),
  hand(196, 152, "fist", { turn: 30, size: 0.8 }),
  ...[RED, BLUE, ORANGE].map((fill, i) =>
    at(
      222 + i * 62,
      254 - (i % 2) * 20,
      { turn: i * 18 - 16 },
      disc(0, 0, 28, fill),
      disc(0, 0, 17, WHITE, 0),
      letters("8", 0, 9, 28),
    ),
  ),
  ...[
    [40, 38],
    [164, 40],
    [372, 196],
  ].map(([x = 0, y = 0]) => disc(x, y, 13, YELLOW, 4) + line(`M${x} ${y - 5}v10`, 3)),
  sparkle(104, 32),
  sparkle(218, 26, 0.8, PINK),
  sparkle(378, 26, 0.9),
);
