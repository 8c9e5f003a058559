import { CREAM, DOUGH, GREEN, PINK, TEAL, WHITE, YELLOW } from "./palette.ts";
import {
  at,
  box,
  line,
  type Placing,
  patch,
  puff,
  type Svg,
  shape,
  starPath,
  tube,
} from "./pen.ts";

/** A burger 80 wide. It has obviously been grilled. */
export function burger(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape("M-36 18H36C38 36 26 36 0 36S-38 36-36 18Z", DOUGH, 4),
    box(-41, 2, 82, 21, 10, "#A85A32", 4),
    line("M-24 10l-5 8M-10 10l-5 8M4 10l-5 8M18 10l-5 8M31 10l-5 8", 3.5),
    shape(
      "M-38-6H38Q46 2 36 5Q30 9 23 4Q15 10 8 4Q0 10-8 4Q-15 10-23 4Q-30 9-36 5Q-46 2-38-6Z",
      GREEN,
      3.5,
    ),
    shape("M-38-5C-42-42 42-42 38-5Q0 0-38-5Z", "#F5B352", 4),
    line("M-20-17l3-2M-4-24h4M13-20l3 2M-3-13h3M23-12l2 1", 3.5, CREAM),
  );
}

export function fries(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    ...[
      [-19, -30, -12],
      [18, -32, 12],
      [-7, -40, -4],
      [6, -36, 4],
    ].map(([left = 0, top = 0, turn = 0]) =>
      at(left, top, { turn }, box(-6, 0, 12, 50, 2, YELLOW, 3.5)),
    ),
    shape("M-30-10Q0 12 30-10L22 36H-22Z", "#E8453C", 4),
    at(0, 18, {}, patch(starPath(5, 11, 5), CREAM)),
  );
}

export function milkshake(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    tube("M4-24L10-46L24-50", WHITE, 4, 3),
    puff(
      [
        [-13, -20, 9],
        [0, -26, 11],
        [13, -20, 9],
      ],
      PINK,
      3.5,
    ),
    shape("M-24-16H24L17 36H-17Z", WHITE, 4),
    shape("M-22 0H22L19 18H-19Z", TEAL, 3.5),
  );
}
