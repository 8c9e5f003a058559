import { HOMER, HOMER_SKIN } from "../cast/homer.ts";
import { hand, limb, shoe } from "../parts/bean.ts";
import { moving, TWINKLE, toAndFro } from "../parts/motion.ts";
import { LIME, NAVY, RED, ROSE, TEAL, YELLOW } from "../parts/palette.ts";
import { at, bothSides, type Svg, shape, starPath } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { footing } from "../parts/props.ts";

const CONFETTI = [
  [34, 90, ROSE],
  [266, 80, TEAL],
  [36, 250, YELLOW],
  [264, 246, LIME],
  [70, 34, TEAL],
  [232, 30, YELLOW],
] as const;

export function jumping(): Svg {
  const leap = {
    name: "leap",
    seconds: 1,
    frames:
      "0%,100%{transform:scale(1.12,.84)}18%{transform:translateY(-26px) scale(.93,1.07)}45%,55%{transform:translateY(-48px)}84%{transform:scale(.97,1.03)}",
  };
  const wave = { name: "wave", seconds: 1, frames: toAndFro("rotate(10deg)", "rotate(-8deg)") };
  const kick = {
    name: "kick",
    seconds: 1,
    frames: "0%,12%,84%,100%{transform:none}50%{transform:rotate(-48deg)}",
  };
  return picture(
    300,
    300,
    at(
      150,
      284,
      {},
      moving(
        { name: "shadow", seconds: 1, frames: toAndFro("scale(1)", "scale(.6)") },
        footing(0, 0, 76),
      ),
    ),
    ...CONFETTI.map(([x, y, fill], i) =>
      at(
        x,
        y,
        { turn: i * 20 },
        moving(
          { name: `star${i}`, seconds: 1, lead: i * 0.2, frames: TWINKLE },
          shape(starPath(5, 17, 8), fill, 3.5),
        ),
      ),
    ),
    at(
      150,
      284,
      { size: 0.86 },
      moving(
        leap,
        at(
          0,
          -131,
          {},
          bothSides(
            at(26, 76, {}, moving(kick, limb("M0 0L3 38", NAVY), shoe(4, 44, RED))),
            at(
              58,
              24,
              {},
              moving(
                wave,
                limb("M0 0Q46-20 44-84", HOMER_SKIN),
                hand(44, -94, "fist", { size: 1.15 }),
              ),
            ),
          ),
          HOMER.body(["happy", "laugh"]),
        ),
      ),
    ),
  );
}
