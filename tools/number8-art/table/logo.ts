import { letters } from "../parts/lettering.ts";
import { INK, PINK, ROSE, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import { at, layers, line, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { note, twoNotes } from "../parts/props.ts";

/** Each letter's centre, baseline and tilt: they bounce like a tune. */
const WORD = [
  ["N", 56, 140, -7],
  ["u", 130, 144, 4],
  ["m", 212, 138, -3],
  ["b", 296, 144, 4],
  ["e", 359, 139, -5],
  ["r", 415, 143, 4],
] as const;

/** The logo in a 600 by 200 box. */
export function wordmark(): Svg {
  const word = (drop: number, fill: string, edge: number): Svg =>
    layers(
      ...WORD.map(([letter, x, y, turn]) =>
        at(
          x,
          y + drop,
          { turn },
          letters(letter, 0, 0, letter === "N" ? 128 : 108, { fill, edge }),
        ),
      ),
    );
  return layers(
    word(8, INK, 8),
    word(0, YELLOW, 6),
    at(
      512,
      100,
      { turn: 8 },
      letters("8", 0, 76, 204, { edge: 8 }),
      letters("8", 0, 68, 204, { fill: ROSE, edge: 7 }),
      line("M-30-44l6-7M26 40l5-7M-34 22l2 8", 6, WHITE),
      line("M12-57l8 3M-14 52l8 2", 6, YELLOW),
      line("M30-34l-1 8M-6-4l8 2", 6, TEAL),
    ),
    twoNotes(176, 38, TEAL, { turn: -10, size: 0.8 }),
    note(392, 40, PINK, { turn: 12, size: 0.85 }),
    note(584, 34, TEAL, { turn: 14, size: 0.6 }),
  );
}

export function logo(): Svg {
  return picture(600, 200, wordmark());
}
