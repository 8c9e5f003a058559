import { bean, hand, limb, shirt, shoe } from "../parts/bean.ts";
import {
  CREAM,
  DOUGH,
  INK,
  NAVY,
  RED,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import { at, layers, line, puff, type Svg, shape, starPath } from "../parts/pen.ts";
import { donut, sparkle } from "../parts/props.ts";
import type { Character } from "./character.ts";

export const HOMER_SKIN = "#FFB067";

function pin(x: number, y: number, turn: number): Svg {
  return at(
    x,
    y,
    { turn },
    shape(
      "M0-36C13-36 11-22 7-14C7-6 22 8 10 34H-10C-22 8-7-6-7-14C-11-22-13-36 0-36Z",
      WHITE,
      4.5,
    ),
    line("M-4-15h8M-5-8h10", 4, RED),
  );
}

export const BITTEN_BALL = layers(
  shape("M12-38A40 40 0 1 0 39-8Q27-4 25-14Q12-13 15-25Q5-30 12-38Z", VIOLET),
  line("M-30-6q1-14 12-22", 5, "#E2BDFA"),
  puff(
    [
      [-8, -8, 5],
      [5, 3, 5],
      [-12, 10, 6],
    ],
    INK,
    0,
  ),
  puff(
    [
      [30, -34, 4],
      [42, -26, 3],
    ],
    VIOLET,
    2,
  ),
);

/** He has bowled the donut and bitten the ball. */
export const HOMER: Character = {
  id: "homer",
  name: "Homer",
  moods: {
    red: ["happy", "laugh"],
    green: ["anxious", "grimace"],
    blue: ["open", "tongue"],
    yellow: ["wink", "laugh"],
  },
  usualMood: ["open", "laugh"],
  height: 138,
  body: (mood) =>
    layers(
      bean(
        HOMER_SKIN,
        mood,
        shirt(TEAL),
        shape("M-24 24H22L26 100H-28Z", CREAM, 4),
        puff(
          [
            [-1, 50, 3],
            [-1, 66, 3],
            [-1, 82, 3],
          ],
          INK,
          0,
        ),
        shape("M-1 27L-24 46L-42 20ZM-1 27L22 46L40 20Z", WHITE, 4),
        at(50, 52, {}, shape(starPath(5, 13, 6), YELLOW, 3)),
      ),
      shape("M-44-90C-58-118-34-138-8-126C2-142 24-138 26-124C46-126 54-108 46-90Z", WOOD),
      line("M-34-108q2-10 14-10M-4-112q4-10 14-12", 4, DOUGH),
      shape("M-50-92Q0-106 52-92Q62-84 61-72Q0-88-60-72Q-60-84-50-92Z", WHITE),
      line("M-53-82Q0-97 54-82", 5, RED),
    ),
  scene: (body) =>
    layers(
      limb("M-24 84L-30 114M30 80Q52 108 72 94", NAVY),
      shoe(-32, 120, RED, { mirror: true }),
      shoe(74, 96, RED, { turn: 55 }),
      limb("M62 24Q104-20 70-112", HOMER_SKIN),
      limb("M-62 40Q-92 36-93 10", HOMER_SKIN),
      at(0, 0, { turn: -7 }, body),
      at(54, -162, { size: 1.02, mirror: true }, BITTEN_BALL),
      hand(72, -120, "fist", { turn: -25 }),
      pin(-136, 28, -24),
      pin(-144, 94, -10),
      hand(-94, 4, "open", { turn: -16, mirror: true, size: 0.95 }),
      donut(-100, 102, { size: 0.82, turn: -20 }),
      sparkle(-22, -170),
    ),
  token: donut(0, 0),
};
