import { card, PINSTRIPE } from "../cards/frame.ts";
import { letters } from "../parts/lettering.ts";
import { CREAM, INK, LIME, ORANGE, PURPLE, WHITE } from "../parts/palette.ts";
import { at, bothSides, disc, line, type Svg, tube } from "../parts/pen.ts";
import { cobweb, lantern, MIDNIGHT, sweet, wisp } from "./spooks.ts";

/** The 8 as a spider with eight legs. */
export function spiderBack(): Svg {
  return card(
    MIDNIGHT,
    at(150, 210, {}, cobweb([130, 170, 215], "#7A64A8", 3)),
    PINSTRIPE,
    ...[0, 180].map((turn) =>
      at(
        150,
        210,
        { turn },
        wisp(-88, -146, { turn: -14, size: 0.9 }),
        sweet(90, -150, LIME, { turn: 24 }),
      ),
    ),
    at(
      150,
      210,
      {},
      disc(0, 0, 108, ORANGE),
      disc(0, 0, 94, "#FFB347", 0),
      line("M0-195V-70", 4, CREAM),
      at(
        0,
        0,
        { turn: -4 },
        bothSides(
          tube(
            "M34-40L66-78L88-58M38-16L84-38L106-10M40 14L86 10L104 44M40 40L72 52L78 88",
            PURPLE,
            7,
            4,
          ),
        ),
        letters("8", 0, 66, 200, { fill: LIME, edge: 6 }),
        bothSides(disc(17, -70, 15, WHITE, 4.5), disc(14, -67, 6, INK, 0)),
      ),
    ),
    lantern(150, 362, { size: 0.72 }),
  );
}
