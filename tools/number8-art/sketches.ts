import { letters } from "./parts/lettering.ts";
import { YELLOW } from "./parts/palette.ts";
import { box, type Svg } from "./parts/pen.ts";
import { picture } from "./parts/picture.ts";

function labels(width: number, height: number, ids: string): Record<string, Svg> {
  const label = (id: string): Svg =>
    picture(
      width,
      height,
      box(4, 4, width - 8, height - 8, 24, YELLOW),
      letters(id, width / 2, height / 2 + 10, 36, { fit: width - 24 }),
    );
  return Object.fromEntries(ids.split(" ").map((id) => [id, label(id)]));
}

export const TWISTS = labels(
  400,
  300,
  "donut-day meltdown snow-day garage-sale blackout monorail spite-fence lottery",
);
export const BADGES = labels(
  128,
  128,
  "first-win clean-sweep beat-lisa no-wilds plum-crazy one-fell-swoop choo-choo full-run comeback full-house game-designer eventful",
);
export const REACTIONS = labels(128, 128, "woohoo doh haha nice hurry oops");
