import { PLUM } from "../cards/wild.ts";
import { HOMER, HOMER_SKIN } from "../cast/homer.ts";
import { hand, limb, striding } from "../parts/bean.ts";
import { BROWN, DOUGH, LIME, NAVY, RED, ROSE, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import { at, bothSides, disc, inside, line, shape, sunburst } from "../parts/pen.ts";
import { donut, footing, sparkle } from "../parts/props.ts";
import { ground, scene } from "./scene.ts";

/** Every donut comes with a plum in it. */
export const DONUT_DAY = scene(
  "#FFC4DF",
  at(274, 150, {}, sunburst(14, 360, "#FFDDED")),
  ground(TEAL, 262),
  donut(40, 40, { size: 0.62, turn: 20 }, BROWN),
  donut(176, 34, { size: 0.5, turn: -30 }, WHITE),
  donut(362, 38, { size: 0.56 }, LIME),
  footing(282, 268, 92),
  at(
    282,
    166,
    { turn: 8 },
    disc(0, 0, 102, DOUGH),
    shape(
      "M-92-20C-76-118 76-118 92-20C100 14 78 20 75 42S42 56 26 72S-16 66-36 69S-56 42-75 34S-95 6-92-20Z",
      ROSE,
      4,
    ),
    line("M-62-44l12-12M58 24l9-12M-14 58h15M62-44l9 11", 8, WHITE),
    line("M-10-76l15 2M-70 4l6 13M32 50l10-7", 8, YELLOW),
    line("M34-68l12 8M-46 42l10 8M72-10v-8", 8, TEAL),
    disc(0, 0, 44, "#FFF5B0"),
    inside("M-44 0V-90H60V0H44A44 44 0 0 1-44 0Z", at(0, 2, { size: 0.8 }, PLUM)),
    line("M-44 0A44 44 0 0 0 44 0"),
  ),
  at(
    98,
    182,
    { size: 0.72 },
    footing(0, 130, 90),
    striding(NAVY, RED),
    limb("M-62 30Q-112 0-100-56M62 30Q112 0 100-56", HOMER_SKIN),
    at(0, 0, { turn: -4 }, HOMER.body(["happy", "laugh"])),
    bothSides(hand(100, -64, "open", { turn: 8 })),
  ),
  sparkle(222, 52),
  sparkle(26, 96, 0.8, YELLOW),
);
