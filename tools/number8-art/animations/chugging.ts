import { type train, wheel } from "../cards/skip.ts";
import { drifting, moving, toAndFro } from "../parts/motion.ts";
import { BROWN, STEEL } from "../parts/palette.ts";
import { at, inside, line, type Svg, times, tube } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";

export function chugging(engine: typeof train, smoke: readonly Svg[]): Svg {
  const spin = {
    name: "spin",
    seconds: 1,
    easing: "linear",
    frames: "to{transform:rotate(-360deg)}",
  };
  const jitter = {
    name: "jitter",
    seconds: 0.25,
    frames: toAndFro("rotate(-.8deg)", "translateY(-3px) rotate(.8deg)"),
  };
  const sleepers = {
    name: "sleepers",
    seconds: 0.25,
    easing: "linear",
    frames: "to{transform:translateX(36px)}",
  };
  return picture(
    300,
    300,
    inside(
      "M14 270H286V300H14Z",
      moving(
        sleepers,
        line(
          times(9, (i) => `M${i * 36 - 10} 281l-7 11`),
          9,
          BROWN,
        ),
      ),
    ),
    tube("M14 279H286", STEEL, 4, 3.5),
    ...smoke.map((puff, i) =>
      at(
        80 + i * 4,
        154,
        {},
        moving(
          {
            name: `heart${i}`,
            seconds: 1.5,
            lead: i * 0.5,
            frames: drifting(-22, -104),
            easing: "ease-out",
          },
          puff,
        ),
      ),
    ),
    at(
      148,
      197,
      { size: 0.78 },
      moving(
        jitter,
        engine((radius) => moving(spin, wheel(radius))),
      ),
    ),
  );
}
