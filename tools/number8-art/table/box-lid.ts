import { BARNEY } from "../cast/barney.ts";
import { HOMER, HOMER_SKIN } from "../cast/homer.ts";
import { LISA, SAXOPHONE } from "../cast/lisa.ts";
import { hand, limb, standing } from "../parts/bean.ts";
import { BROWN, CREAM, GREEN, NAVY, RED, SLATE, TEAL, WHITE } from "../parts/palette.ts";
import { at, bothSides, box, disc, type Svg, shape, sunburst } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { cloud, donut } from "../parts/props.ts";
import { wordmark } from "./logo.ts";

/** The lid of the game's box on the home page. */
export function boxLid(): Svg {
  return picture(
    480,
    360,
    box(0, 0, 480, 360, 0, TEAL, 0),
    at(240, 250, {}, sunburst(14, 420, "#3CC2F5"), disc(0, 0, 128, "#9FE2FB", 0)),
    cloud(30, 170, { size: 1.2 }, WHITE, 0),
    cloud(456, 150, { size: 1.1 }, WHITE, 0),
    shape("M-10 326Q240 280 490 326V370H-10Z", GREEN),
    at(
      108,
      254,
      { size: 0.64, turn: -6 },
      standing(NAVY, RED),
      limb("M-60 30Q-100 10-96-40", HOMER_SKIN),
      HOMER.body(["happy", "laugh"]),
      donut(-92, -78, { size: 0.9 }),
      hand(-96, -40, "fist"),
    ),
    at(
      384,
      258,
      { size: 0.62, turn: 6 },
      standing(SLATE, SLATE),
      LISA.body(["shut", "none"]),
      at(-10, 4, { mirror: true }, SAXOPHONE),
      hand(34, 48, "fist", { turn: 70 }),
    ),
    at(
      250,
      246,
      { size: 0.78 },
      standing(CREAM, BROWN),
      bothSides(
        limb("M60 34Q94 16 92-30", WHITE),
        hand(94, -40, "open", { turn: 14, mirror: true }),
      ),
      BARNEY.body(["shut", "sing"]),
    ),
    at(24, 0, { size: 0.72 }, wordmark()),
  );
}
