import { CARD_EDGE } from "../cards/frame.ts";
import { drifting, moving, toAndFro } from "../parts/motion.ts";
import { BROWN, GOLD, INK, ORANGE, STEEL, YELLOW } from "../parts/palette.ts";
import {
  at,
  disc,
  faint,
  inside,
  line,
  oval,
  patch,
  polar,
  round,
  type Svg,
  shape,
  times,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { cloud } from "../parts/props.ts";

const RUBBER = "#524A68";

export function flatTyre(x: number, y: number, turn: number): Svg {
  return at(
    x,
    y,
    { turn },
    shape("M-52-10V10C-52 36 52 36 52 10V-10Z", "#3C3452"),
    line("M-40 8l4 6l-4 6M-22 13l4 6l-4 6M-2 15l4 6l-4 6M18 13l4 6l-4 6M37 8l4 6l-4 6", 3),
    oval(0, -10, 52, 20, RUBBER),
    oval(0, -10, 27, 9, INK),
    oval(0, -7, 16, 4, ORANGE, 0),
  );
}

export function uprightTyre(x: number, y: number): Svg {
  return at(
    x,
    y,
    {},
    disc(0, 0, 46, RUBBER),
    line(
      times(14, (i) => `M${polar(38, i * 25.7)}L${polar(45, i * 25.7 + 4)}`),
      4,
    ),
    disc(0, 0, 27, STEEL, 4),
    disc(0, 0, 19, "#E8453C", 4),
    disc(0, 5, 10, GOLD, 0),
  );
}

export const FLAME =
  "M0 0C-50 0-58-44-40-78Q-36-60-24-58C-32-96-8-112-4-144C22-124 30-96 24-72Q38-76 40-94C62-54 52 0 0 0Z";

function flame(name: string, x: number, y: number, size: number, lead: number): Svg {
  return at(
    x,
    y,
    { size },
    moving(
      {
        name,
        seconds: 1.6,
        lead,
        frames: toAndFro("skewX(3deg) scaleY(.94)", "skewX(-3deg) scaleY(1.04)"),
      },
      shape(FLAME, "#F5502A", round(5 / size)),
      at(0, -2, { size: 0.72, mirror: true }, patch(FLAME, ORANGE)),
      at(0, -4, { size: 0.44 }, patch(FLAME, YELLOW)),
    ),
  );
}

/** It is widest at the foot and tallest at the back, so that it shows round a card laid on it. */
export function tyreFire(): Svg {
  return picture(
    300,
    420,
    ...[
      [66, 104],
      [150, 70],
      [232, 100],
    ].map(([x = 0, y = 0], i) =>
      at(
        x,
        y,
        {},
        moving(
          {
            name: `smoke${i}`,
            seconds: 4.5,
            lead: i * 1.5,
            frames: drifting(6, -34),
            easing: "linear",
          },
          cloud(0, 0, { size: 0.8, mirror: i === 1 }, "#8C84A0"),
        ),
      ),
    ),
    flame("left", 66, 330, 1.15, 0.5),
    flame("right", 236, 330, 1.15, 1),
    flame("middle", 150, 320, 1.9, 0),
    uprightTyre(52, 316),
    uprightTyre(248, 312),
    flatTyre(150, 336, -3),
    flatTyre(146, 300, 6),
    flatTyre(60, 380, 7),
    flatTyre(240, 380, -7),
    flatTyre(150, 386, 0),
    line("M30 170v.1M272 150v.1M84 140v.1M220 128v.1", 9, GOLD),
  );
}

/** Singes the edges of a card, and leaves its badge and its face clear. */
export function scorch(): Svg {
  const foot =
    "M300 290Q280 300 284 326Q262 330 266 356Q240 356 240 384Q212 380 204 404Q180 402 170 420H300Z";
  const top = "M214 0Q224 20 246 16Q250 38 274 36Q274 62 300 72V0Z";
  const heel = "M0 336Q20 342 18 366Q42 368 42 392Q66 394 74 420H0Z";
  const burns = foot + top + heel;
  return picture(
    300,
    420,
    inside(
      CARD_EDGE,
      faint(0.16, line(CARD_EDGE, 34, BROWN)),
      faint(0.22, line(burns, 48, BROWN)),
      faint(0.45, line(burns, 24, BROWN)),
      line(burns, 9, ORANGE),
      patch(burns, "#33232F"),
      line("M278 376v.1M256 400v.1M286 22v.1M20 394v.1", 6, ORANGE),
      line("M284 352v.1M272 396v.1M34 406v.1", 4, YELLOW),
    ),
    line(CARD_EDGE, 6),
  );
}
