// A sound as samples, and the ways to make, mix, filter and loop one.

import { jitter, seededRandom } from "./expression.ts";
import { run } from "./programs.ts";

export const RATE = 44_100;

export interface Sound {
  /** With two channels, left and right samples alternate. */
  readonly samples: Float32Array;
  readonly channels: 1 | 2;
}

export function fromBytes(bytes: Uint8Array, channels: Sound["channels"]): Sound {
  return { samples: new Float32Array(new Uint8Array(bytes).buffer), channels };
}

/** One channel, from its value at each moment. */
export function synthesise(seconds: number, valueAt: (time: number) => number): Sound {
  const samples = new Float32Array(Math.round(seconds * RATE));
  return { samples: samples.map((_, index) => valueAt(index / RATE)), channels: 1 };
}

/** Multiplies a sound by a gain that changes with time. */
export function shape({ samples, channels }: Sound, gainAt: (time: number) => number): Sound {
  const timeAt = (index: number): number => Math.floor(index / channels) / RATE;
  return { samples: samples.map((sample, index) => sample * gainAt(timeAt(index))), channels };
}

export function delay(seconds: number, { samples, channels }: Sound): Sound {
  const silence = Math.round(seconds * RATE) * channels;
  const later = new Float32Array(silence + samples.length);
  later.set(samples, silence);
  return { samples: later, channels };
}

/** The sounds must all have the same number of channels. */
export function mix(...sounds: readonly Sound[]): Sound {
  const sum = new Float32Array(Math.max(...sounds.map(({ samples }) => samples.length)));
  for (const { samples } of sounds) {
    samples.forEach((sample, index) => {
      sum[index] = (sum[index] ?? 0) + sample;
    });
  }
  return { samples: sum, channels: sounds[0]?.channels ?? 1 };
}

export function toMono({ samples }: Sound): Sound {
  const mono = new Float32Array(samples.length / 2);
  const middle = (index: number): number =>
    ((samples[2 * index] ?? 0) + (samples[2 * index + 1] ?? 0)) / 2;
  return { samples: mono.map((_, index) => middle(index)), channels: 1 };
}

/** Cuts or pads a sound to `seconds`, fading to nothing over its last quarter or last 0.3 seconds. */
export function endAt(seconds: number, sound: Sound): Sound {
  const samples = new Float32Array(Math.round(seconds * RATE) * sound.channels);
  samples.set(sound.samples.subarray(0, samples.length));
  const fade = Math.min(0.3, seconds / 4);
  return shape({ ...sound, samples }, (time) => Math.min(1, (seconds - time) / fade));
}

/** SoX clips at full scale even in floating point, so it works on a copy this much quieter. */
const HEADROOM = 16;

/** Applies SoX effects to a sound whose samples come at `rate`. */
export function applyEffects(sound: Sound, effects: string, rate = RATE): Sound {
  const raw = `-t f32 -c ${sound.channels}`;
  const { samples } = shape(sound, () => 1 / HEADROOM);
  const { output } = run("sox", `-R ${raw} -r ${rate} - ${raw} -r ${RATE} - ${effects}`, samples);
  return shape(fromBytes(output, sound.channels), () => HEADROOM);
}

/** White noise through SoX's `filters`. The same arguments give the same samples. */
export function noise(seconds: number, filters: string, channels: Sound["channels"] = 1): Sound {
  const random = seededRandom(`${seconds} ${filters}`);
  const { samples } = synthesise(seconds * channels, () => jitter(random, 1));
  return applyEffects({ samples, channels }, filters);
}

/** Played before the first bar, for the notes that come early. */
export const COUNT_IN = 1;
/** The music that runs on at each end of the pass. `Loop`, in src/web/sound/loop.ts, says why. */
export const MARGIN = 0.5;

/** Mixes whatever still sounds after the last bar into the first, then adds the margins. */
export function asLoop({ samples, channels }: Sound, seconds: number): Sound {
  const count = (time: number): number => Math.round(time * RATE) * channels;
  const pass = new Float32Array(count(seconds));
  samples.forEach((sample, index) => {
    pass[index % pass.length] = (pass[index % pass.length] ?? 0) + sample;
  });
  const first = count(COUNT_IN - MARGIN);
  const file = new Float32Array(count(seconds + 2 * MARGIN));
  return { channels, samples: file.map((_, index) => pass[(first + index) % pass.length] ?? 0) };
}
