import { CREAM } from "../parts/palette.ts";
import { box, disc, faint, line, oval, puff, type Svg, times } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { TOWNSCAPE } from "../scenes/town.ts";
import { bat, lantern, wisp } from "./spooks.ts";

export function townAtDusk(): Svg {
  return picture(
    1920,
    1080,
    box(0, 0, 1920, 1080, 0, "#5B3F9E", 0),
    oval(960, 760, 1500, 560, "#8E55B5", 0),
    oval(960, 760, 1350, 440, "#E57FA5", 0),
    oval(960, 760, 1200, 330, "#FFB067", 0),
    TOWNSCAPE,
    faint(0.42, box(0, 0, 1920, 1080, 0, "#35207A", 0)),
    line(
      times(26, (i) => `M${40 + i * 73} ${30 + ((i * 97) % 230)}h.1`),
      7,
      "#E9DDFF",
    ),
    faint(0.18, disc(1230, 190, 150, CREAM, 0)),
    disc(1230, 190, 112, "#FFF1C2", 0),
    puff(
      [
        [1190, 150, 22],
        [1274, 214, 28],
        [1204, 244, 13],
      ],
      "#F5DC9A",
      0,
    ),
    bat(1290, 140, { size: 1.7, turn: 12 }),
    bat(720, 300, { size: 1.4, turn: -14 }),
    bat(240, 220, { size: 1.8, turn: -8 }),
    bat(1700, 200, { size: 1.5, turn: 10 }),
    faint(
      0.8,
      wisp(176, 480, { size: 1.6, turn: 14 }),
      wisp(1110, 470, { size: 1.3, turn: 16 }),
      wisp(1780, 460, { size: 1.5, turn: -14, mirror: true }),
    ),
    ...[60, 320, 574, 826, 1134, 1470, 1696].map((x, i) =>
      lantern(x, 754, { size: i % 2 ? 0.7 : 0.85, turn: i % 2 ? 6 : -5 }),
    ),
  );
}
