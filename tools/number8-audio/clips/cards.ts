import { delay, endAt, mix, type Sound } from "../../audio/studio/sound.ts";
import { flick, pat, riffle, sizzle, slide } from "./foley.ts";

export function draw(): Sound {
  return endAt(0.3, mix(slide(0.17, 1300, 3800, 0.7), delay(0.15, flick(3000, 1.4))));
}

export function play(): Sound {
  return endAt(
    0.3,
    mix(slide(0.06, 2600, 1800, 0.4), delay(0.04, mix(pat(260), flick(2400, 0.8)))),
  );
}

export function shuffle(): Sound {
  const squaring = [delay(0.56, slide(0.16, 3000, 1500, 0.5)), delay(0.72, pat(230))];
  return endAt(0.9, mix(riffle(0.55), ...squaring));
}

export function discard(): Sound {
  return endAt(0.5, mix(slide(0.13, 3400, 1100, 0.5), delay(0.1, mix(pat(180), sizzle(0.4)))));
}
