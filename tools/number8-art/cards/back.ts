import { letters } from "../parts/lettering.ts";
import { PINK, PURPLE, TEAL, YELLOW } from "../parts/palette.ts";
import { at, disc, type Svg, shape, starPath, sunburst } from "../parts/pen.ts";
import { note, sparkle, twoNotes } from "../parts/props.ts";
import { card, PINSTRIPE } from "./frame.ts";

export function backCard(): Svg {
  return card(
    PURPLE,
    at(150, 210, {}, sunburst(16, 300, "#7838A8")),
    PINSTRIPE,
    `<rect x="28" y="28" width="244" height="364" rx="8" stroke="${PINK}" stroke-dasharray="0 13.07"/>`,
    ...[0, 180].map((turn) =>
      at(
        150,
        210,
        { turn },
        twoNotes(-76, -136, PINK, { turn: -12 }),
        note(80, -138, TEAL, { turn: 14 }),
        sparkle(4, -150, 1, YELLOW),
      ),
    ),
    at(
      150,
      210,
      {},
      shape(starPath(20, 114, 102), PINK),
      disc(0, 0, 90, TEAL),
      at(
        0,
        0,
        { turn: -6 },
        letters("8", 5, 72, 200, { edge: 6 }),
        letters("8", 0, 66, 200, { fill: YELLOW, edge: 6 }),
      ),
    ),
  );
}
