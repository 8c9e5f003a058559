import type { Character } from "../../cast/character.ts";
import { BEADS, BURNT_PIE, MARGE, SKIN, TIMER } from "../../cast/marge.ts";
import { bean, hand, shirt, shoe } from "../../parts/bean.ts";
import { DOUGH, INK, RED, ROSE, YELLOW } from "../../parts/palette.ts";
import { at, disc, layers, line, oval, shape, tube } from "../../parts/pen.ts";
import { bow } from "../../parts/props.ts";

const FELT = "#5B3F8F";

const SPOON = layers(tube("M0 14V-26", DOUGH, 5, 4), oval(0, -36, 11, 15, DOUGH, 4));

/** A spider. At last she has enough arms. */
export const SPIDER: Character = {
  ...MARGE,
  height: 136,
  body: (mood) =>
    layers(
      bow(30, -112, ROSE, { size: 1.05, turn: 18 }),
      bean(
        SKIN,
        mood,
        shirt(FELT),
        at(
          0,
          30,
          {},
          line(
            "M0 0V70M0 0L-50 64M0 0L50 64M0 0L-80 30M0 0L80 30M-50 19Q-30 22-28 36Q-12 32 0 44Q12 32 28 36Q30 22 50 19M-76 29Q-48 36-44 56Q-20 50 0 62Q20 50 44 56Q48 36 76 29",
            2.5,
            "#D9BBFF",
          ),
        ),
      ),
      line("M-38-47l-8-5M32-47l8-5", 4),
      shape("M-69-34C-80-134 80-134 70-34Q60-80 24-78Q8-76-2-64Q-12-76-28-78Q-60-80-69-34Z", FELT),
      ...[-38, -14, 12, 36].map((x, i) => {
        const y = i % 3 ? -95 : -88;
        return disc(x, y, 9.5, YELLOW, 3.5) + disc(x, y + 1, 3.5, INK, 0);
      }),
      BEADS,
    ),
  scene: (body) =>
    layers(
      tube(
        "M-24 84Q-48 92-40 112M26 82Q50 90 42 112M56 10Q112-30 76-112M60 36Q96 34 88-2M60 62Q98 56 88 92M-58 20Q-84 20-96 0M-62 44Q-90 66-126 62M-56 70Q-86 82-98 108",
        FELT,
        10,
      ),
      shoe(-42, 118, RED, { mirror: true }),
      shoe(42, 118, RED),
      at(-4, -4, {}, body),
      at(70, -160, { turn: 12, size: 0.76 }, TIMER),
      hand(76, -120, "fist", { turn: -20, size: 0.9 }),
      hand(88, -8, "open", { size: 0.75, turn: -10 }),
      hand(86, 94, "point", { size: 0.75, turn: 190 }),
      hand(-96, 0, "open", { size: 0.75, turn: -24, mirror: true }),
      at(-134, 40, { turn: -6, size: 0.74 }, BURNT_PIE),
      hand(-130, 64, "fist", { turn: -20, size: 0.8 }),
      at(-104, 110, { turn: -84 }, SPOON),
      hand(-102, 110, "fist", { turn: -150, size: 0.8 }),
    ),
};
