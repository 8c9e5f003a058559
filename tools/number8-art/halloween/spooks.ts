import { PINSTRIPE } from "../cards/frame.ts";
import { CREAM, FOREST, INK, ORANGE, WHITE, YELLOW } from "../parts/palette.ts";
import {
  at,
  disc,
  faint,
  layers,
  line,
  oval,
  type Placing,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import type { Tones } from "../parts/suits.ts";

export const MIDNIGHT = "#3B2A5C";

/** A bat about 70 wide. */
export function bat(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape(
      "M0 12L7 7Q13 1 19 7Q23-3 32 2Q29-8 36-15Q18-19 8-5L7-16L2-10H-2L-7-16L-8-5Q-18-19-36-15Q-29-8-32 2Q-23-3-19 7Q-13 1-7 7Z",
      MIDNIGHT,
      3.5,
    ),
    line("M-3.5-2h.1M3.5-2h.1", 4, YELLOW),
  );
}

/** A jack-o'-lantern about 80 wide. */
export function lantern(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    tube("M0-26Q0-38 8-42", FOREST, 6, 4),
    shape("M0-27C22-38 42-22 42 2C42 28 20 38 0 32C-20 38-42 28-42 2C-42-22-22-38 0-27Z", ORANGE),
    line("M-16-26Q-34 2-18 29M16-26Q34 2 18 29", 3, "#D9620C"),
    shape(
      "M-23-3L-14-16L-6-3ZM23-3L14-16L6-3ZM-24 7L-10 11L-6 16L-1 11H10L24 7Q19 25 8 24L4 19L0 25Q-18 26-24 7Z",
      YELLOW,
      3,
    ),
  );
}

/** A small ghost about 50 wide. */
export function wisp(x: number, y: number, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape(
      "M-22-4C-22-38 22-38 22-4Q22 12 30 24Q20 28 14 20Q8 32 0 22Q-8 32-14 22Q-26 28-22-4Z",
      WHITE,
      4,
    ),
    line("M-9-11v3M7-11v3", 5.5),
    oval(-1, 4, 4, 5.5, INK, 0),
  );
}

export function sweet(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape("M-22-9L22 9V-9L-22 9Z", fill, 3.5),
    disc(0, 0, 11, fill, 3.5),
    line("M-3-5l5 10", 3.5, WHITE),
  );
}

/** A web of twelve spokes about the origin. */
export function cobweb(rings: readonly number[], colour: string, width: number): Svg {
  const reach = Math.max(...rings) * 1.15;
  const ring = (r: number): string =>
    `M${polar(r, 0)}${times(12, (i) => `Q${polar(r * 0.84, i * 30 + 15)} ${polar(r, i * 30 + 30)}`)}`;
  return line(
    times(6, (i) => `M${polar(reach, i * 30)}L${polar(reach, i * 30 + 180)}`) +
      rings.map(ring).join(""),
    width,
    colour,
  );
}

/** A full moon over a graveyard, all in the card's own colour so that the colour still leads. */
export function graveyard(tones: Tones): Svg {
  return layers(
    disc(186, 176, 150, tones.ray, 0),
    disc(186, 176, 118, tones.glow, 0),
    faint(
      0.3,
      puff(
        [
          [250, 112, 15],
          [278, 160, 9],
          [160, 84, 10],
          [98, 190, 12],
        ],
        tones.base,
        0,
      ),
    ),
    shade(
      "M0 420V270l9-14l9 14v16h12v-16l9-14l9 14v16h12v-16l9-14l9 14v70H246V290c0-34 48-34 48 0v50h6v80Z",
    ),
    patch("M0 338Q70 314 150 330T300 326V420H0Z", tones.floor),
    faint(
      0.75,
      at(
        285,
        15,
        {},
        line(
          "M0 0L-66 18M0 0L-48 48M0 0L-18 66M-58 0Q-48 6-56 15Q-42 24-41 41Q-24 42-15 56Q-6 48 0 58M-32 0Q-26 4-31 8Q-23 13-23 23Q-13 23-8 31Q-4 26 0 32",
          2.5,
          CREAM,
        ),
      ),
    ),
    PINSTRIPE,
  );
}
