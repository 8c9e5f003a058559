import { drifting, moving, TWINKLE, toAndFro } from "../parts/motion.ts";
import { PINK, WHITE, YELLOW } from "../parts/palette.ts";
import { at, disc, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { sparkle } from "../parts/props.ts";

const GLINTS = [
  [36, 52, YELLOW],
  [212, 44, WHITE],
  [222, 200, PINK],
  [28, 196, WHITE],
  [76, 24, PINK],
] as const;

export function floatingPlum(vessel: (afloat: Svg) => Svg, plum: Svg): Svg {
  const bob = {
    name: "bob",
    seconds: 3,
    frames: toAndFro("translateY(5px) rotate(-7deg)", "translateY(-7px) rotate(7deg)"),
  };
  const rock = {
    name: "rock",
    seconds: 3,
    lead: 0.6,
    frames: toAndFro("rotate(2deg)", "rotate(-2deg)"),
  };
  return picture(
    250,
    250,
    at(125, 114, { size: 0.92 }, moving(rock, vessel(at(0, -22, {}, moving(bob, plum))))),
    ...GLINTS.map(([x, y, fill], i) =>
      at(
        x,
        y,
        {},
        moving(
          { name: `glint${i}`, seconds: 1.5, lead: i * 0.3, frames: TWINKLE },
          sparkle(0, 0, 1.1, fill),
        ),
      ),
    ),
    ...[62, 190].map((x, i) =>
      at(
        x,
        96,
        {},
        moving(
          { name: `scent${i}`, seconds: 3, lead: i * 1.5, frames: drifting(0, -44) },
          disc(0, 0, 8, PINK, 3),
          disc(9, -17, 4, PINK, 2.5),
        ),
      ),
    ),
  );
}
