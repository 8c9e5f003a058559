// The sounds of cards and chalk, made from noise and sine waves.
import { jitter, seededRandom } from "../audio/expression.ts";
import { delay, endAt, mix, noise, RATE, type Sound, shape, synthesise } from "../audio/sound.ts";

/** A sine wave whose pitch, in hertz, changes with time. */
function whistle(seconds: number, pitchAt: (time: number) => number): Sound {
  let phase = 0;
  return synthesise(seconds, (time) => {
    phase += (2 * Math.PI * pitchAt(time)) / RATE;
    return Math.sin(phase);
  });
}

function struck(sound: Sound, gain: number, decay: number): Sound {
  return shape(sound, (time) => gain * Math.min(1, time / 0.001) * Math.exp(-time / decay));
}

/** One card sliding over another, from a hiss centred on `from` hertz to one on `to`. */
function slide(seconds: number, from: number, to: number, gain = 1): Sound {
  const swell = (time: number): number => gain * Math.sin((Math.PI * time) / seconds) ** 2;
  const hiss = (pitch: number): Sound => noise(seconds, `bandpass ${pitch} 1.1q lowpass 7000`);
  return mix(
    shape(hiss(from), (time) => swell(time) * (1 - time / seconds)),
    shape(hiss(to), (time) => (swell(time) * time) / seconds),
  );
}

/** The edge of a card springing free. */
function flick(pitch: number, gain = 1): Sound {
  return struck(noise(0.08, `bandpass ${pitch} 0.9q lowpass 8000`), gain, 0.011);
}

/** A card landing on the table. */
export function pat(pitch: number): Sound {
  const body = whistle(0.2, (time) => pitch * (1 + 0.6 * Math.exp(-time / 0.012)));
  return mix(struck(body, 0.3, 0.03), struck(noise(0.2, `bandpass ${pitch * 5} 0.6q`), 1.6, 0.026));
}

/** Two half packs falling into each other, faster as they go. */
function riffle(seconds: number): Sound {
  const random = seededRandom("riffle");
  const cards = 26;
  return mix(
    ...Array.from({ length: cards }, (_, card) => {
      const gone = (card + 0.5 + jitter(random, 0.25)) / cards;
      const snap = flick(
        Math.round(2600 + jitter(random, 800)),
        0.5 + 0.5 * Math.sin(Math.PI * gone),
      );
      return delay(seconds * gone ** 0.8 - 0.005, snap);
    }),
  );
}

/** The last of a card in the tyre fire. */
function sizzle(seconds: number): Sound {
  return struck(noise(seconds, "bandpass 5200 0.8q"), 0.16, seconds / 3);
}

/** A stroke of chalk: a tap, a scrape, and the squeak of the stick catching and slipping. */
export function chalkStroke(seconds: number, from: number, to: number): Sound {
  const pitchAt = (time: number): number =>
    from + ((to - from) * time) / seconds + 45 * Math.sin(2 * Math.PI * 37 * time);
  const squeak = mix(
    whistle(seconds, pitchAt),
    shape(
      whistle(seconds, (time) => 2 * pitchAt(time)),
      () => 0.3,
    ),
  );
  const catching = (time: number): number =>
    Math.sin((Math.PI * time) / seconds) ** 2 * (0.45 + 0.15 * Math.sin(2 * Math.PI * 83 * time));
  return mix(flick(1400, 1.3), slide(seconds, 3200, 4200), shape(squeak, catching));
}

export function cardDraw(): Sound {
  return endAt(0.3, mix(slide(0.17, 1300, 3800, 0.7), delay(0.15, flick(3000, 1.4))));
}

export function cardPlay(): Sound {
  return endAt(
    0.3,
    mix(slide(0.06, 2600, 1800, 0.4), delay(0.04, mix(pat(260), flick(2400, 0.8)))),
  );
}

export function cardShuffle(): Sound {
  const squaring = [delay(0.56, slide(0.16, 3000, 1500, 0.5)), delay(0.72, pat(230))];
  return endAt(0.9, mix(riffle(0.55), ...squaring));
}

export function cardDiscard(): Sound {
  return endAt(0.5, mix(slide(0.13, 3400, 1100, 0.5), delay(0.1, mix(pat(180), sizzle(0.4)))));
}
