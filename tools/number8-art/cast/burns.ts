import { bean, hand, limb, shirt, standing } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import {
  BROWN,
  DOUGH,
  FOREST,
  GOLD,
  INK,
  LIME,
  PURPLE,
  SLATE,
  STEEL,
  VIOLET,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  faint,
  filled,
  layers,
  line,
  oval,
  puff,
  shade,
  shape,
  tube,
} from "../parts/pen.ts";
import { bow, sparkle } from "../parts/props.ts";
import type { Character } from "./character.ts";

const SKIN = "#D6E8B0";

export const TOWER_HAT = layers(
  oval(0, 0, 62, 11, SLATE),
  filled(
    "M-44-2Q-24-34-31-66H31Q24-34 44-2Q0 8-44-2Z",
    STEEL,
    shape("M-50-22Q0-12 50-22V10H-50Z", PURPLE, 4),
    shade("M14-70Q10-30 26 10H60V-70Z"),
  ),
  oval(0, -66, 31, 6, LIME, 4.5),
  letters("7", -2, -26, 36),
);

export const MONEY_BAG = layers(
  shape("M-12-36L-24-58Q-10-52 0-60Q10-52 24-58L12-36C56-4 52 42 0 42S-56-4-12-36Z", DOUGH),
  shade("M12-36C56-4 52 42 0 42C34 28 32-4 12-36"),
  tube("M-14-35H14", BROWN, 4, 3),
  letters("$", -2, 24, 54, { fill: FOREST }),
);

export const MONOCLE = layers(
  faint(0.35, disc(21, -42, 21, WHITE, 0)),
  tube("M0-42a21 21 0 1 0 42 0a21 21 0 1 0-42 0", GOLD, 3, 2.5),
  line("M42-38Q64-6 52 24", 2.5),
);

/** His top hat is reactor number seven. */
export const BURNS: Character = {
  id: "burns",
  name: "Mr. Burns",
  moods: {
    red: ["cross", "grin"],
    green: ["sly", "grin"],
    blue: ["sly", "smirk"],
    yellow: ["cross", "smirk"],
  },
  usualMood: ["sly", "grin"],
  height: 166,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt(PURPLE),
        shape("M-28 22L-2 76L24 22Z", WHITE, 4),
        shape("M-28 22L-2 76L-42 46ZM24 22L-2 76L38 46Z", VIOLET, 4),
        bow(-2, 30, INK, { size: 0.55 }),
      ),
      MONOCLE,
      at(4, -90, { turn: 5 }, TOWER_HAT),
    ),
  scene: (body) =>
    layers(
      puff(
        [
          [14, -170, 17],
          [36, -184, 20],
          [62, -186, 16],
          [78, -174, 10],
          [-8, -176, 12],
        ],
        LIME,
        4.5,
      ),
      standing(PURPLE, SLATE),
      body,
      bothSides(
        limb("M70 36Q96 86 28 78", PURPLE),
        hand(22, 72, "three", { turn: -40, size: 0.85 }),
      ),
      at(-120, 86, { turn: -6 }, MONEY_BAG),
      disc(-146, 6, 12, YELLOW, 4),
      line("M-146 1v10", 3),
      disc(-84, 122, 11, YELLOW, 4),
      line("M-84 118v8", 3),
      sparkle(-104, 0, 0.9),
      sparkle(78, -120, 0.9),
    ),
};
