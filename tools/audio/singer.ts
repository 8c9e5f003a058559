// Flite speaks in a monotone. This cuts its speech into single pulses of the voice and lays them
// down again at the pace and pitch of a tune (pitch-synchronous overlap-add).
import { join } from "node:path";
import { jitter, seededRandom, vibrato } from "./expression.ts";
import { decode } from "./loudness.ts";
import { hertz, type Note } from "./notation.ts";
import { inScratchFolder, run } from "./programs.ts";
import { RATE, type Sound } from "./sound.ts";

/** Flite's stock voices: a man's and a woman's. */
type Speaker = "awb" | "slt";

/** The one pitch that they are told to speak at, in hertz. */
const MONOTONE = 125;

interface Phone {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/** Says ARPAbet phones, such as `d ow1`, and tells when each was said. */
function speak(speaker: Speaker, phones: string): { samples: Float32Array; phones: Phone[] } {
  return inScratchFolder((folder) => {
    const file = join(folder, "speech.wav");
    const { output } = run("flite", [
      ...["-voice", speaker, "-psdur", "-p", `pau ${phones} pau`, "-o", file],
      ...["--setf", `int_f0_target_mean=${MONOTONE}`, "--setf", "int_f0_target_stddev=0"],
    ]);
    const timed = [...output.toString().matchAll(/(\w+):([\d.]+)/g)].map(
      ([, name = "", end], index, all) => ({
        name,
        start: Number(all[index - 1]?.[2] ?? 0),
        end: Number(end),
      }),
    );
    return { samples: decode(file, 1).samples, phones: timed.slice(1, -1) };
  });
}

export interface Singer {
  readonly speaker: Speaker;
  /** Above 1 a bigger throat, and below it a smaller. */
  readonly size: number;
  /** From 0 to 1: how unevenly the pulses come. */
  readonly rasp?: number;
}

/** A phone, and when it is to be sung. */
interface Placed extends Phone {
  readonly from: number;
  readonly to: number;
}

const PERIOD = RATE / MONOTONE;
const VOWEL = /^[aeiou]/;
const BREATHED = /^(s|sh|f|th|hh|t|k|p|ch)$/;
/** How long the voice takes to reach a new note, as a time constant. */
const GLIDE = 0.02;

/** Sings one phrase, a vowel to each note. The first note leaves time for any consonant before it. */
export function sing(singer: Singer, phones: string, notes: readonly Note[]): Sound {
  const { speaker, size, rasp = 0.01 } = singer;
  const speech = speak(speaker, phones);
  const placed = place(speech.phones, notes);
  const random = seededRandom(`${speaker} ${phones} ${size}`);
  const samples = new Float32Array(Math.ceil(((placed.at(-1)?.to ?? 0) + 0.05) * RATE));

  let time = Math.max(0, placed[0]?.from ?? 0);
  let pitch = pitchAt(notes, time);
  for (const { name, start, end, from, to } of placed) {
    while (time < to) {
      const spoken = (start + ((end - start) * (time - from)) / (to - from)) * RATE;
      const voiced = !BREATHED.test(name);
      const centre = voiced ? nearestPulse(speech.samples, spoken) : spoken;
      const step = voiced ? (1 + jitter(random, rasp)) / hertz(pitch) : 1 / MONOTONE;
      // A higher note has more pulses, so each is softer.
      const gain = Math.sqrt(step * MONOTONE) * (1 + jitter(random, rasp));
      addGrain(samples, time * RATE, speech.samples, centre, size, gain);
      time += step;
      pitch += (pitchAt(notes, time) - pitch) * (1 - Math.exp(-step / GLIDE));
    }
  }
  return { samples, channels: 1 };
}

/** Each vowel starts on its note. The consonants after it keep their length if the note has room. */
function place(phones: readonly Phone[], notes: readonly Note[]): Placed[] {
  const vowels = phones.flatMap(({ name }, index) => (VOWEL.test(name) ? [index] : []));
  if (vowels.length !== notes.length) {
    throw new Error(`${vowels.length} syllables cannot be sung to ${notes.length} notes`);
  }
  const endingAt = (run: readonly Phone[], finish: number, longest: number): Placed[] => {
    const last = run.at(-1)?.end ?? 0;
    const pace = Math.min(1, longest / (last - (run[0]?.start ?? 0)));
    const moved = (time: number): number => finish - (last - time) * pace;
    return run.map((phone) => ({ ...phone, from: moved(phone.start), to: moved(phone.end) }));
  };

  const first = notes[0]?.at ?? 0;
  return [
    ...endingAt(phones.slice(0, vowels[0]), first, first),
    ...notes.flatMap(({ at, seconds }, index) => {
      const [vowel, ...consonants] = phones.slice(vowels[index], vowels[index + 1]);
      const tail = endingAt(consonants, at + seconds, 0.62 * seconds);
      return vowel ? [{ ...vowel, from: at, to: tail[0]?.from ?? at + seconds }, ...tail] : [];
    }),
  ];
}

function pitchAt(notes: readonly Note[], time: number): number {
  const note = notes.findLast(({ at }) => at <= time + GLIDE) ?? notes[0];
  if (!note) return 0;
  const held = Math.max(0, time - note.at);
  return note.pitch + (note.bend?.(held) ?? vibrato(held, 0.35));
}

/** Pulses come one period apart, so the nearest is where five periods together are strongest. */
function nearestPulse(speech: Float32Array, near: number): number {
  let best = { index: near, strength: -Infinity };
  for (let index = Math.round(near - PERIOD / 2); index < near + PERIOD / 2; index++) {
    let strength = 0;
    for (let pulse = -2; pulse <= 2; pulse++) {
      strength += speech[Math.round(index + pulse * PERIOD)] ?? 0;
    }
    if (strength > best.strength) best = { index, strength };
  }
  return best.index;
}

/** Copies two periods of speech under a Hann window, stretched by `size`. */
function addGrain(
  song: Float32Array,
  at: number,
  speech: Float32Array,
  centre: number,
  size: number,
  gain: number,
): void {
  const reach = PERIOD * size;
  for (let index = Math.max(0, Math.ceil(at - reach)); index < at + reach; index++) {
    const source = centre + (index - at) / size;
    const [below, share] = [Math.floor(source), source % 1];
    const sample = (speech[below] ?? 0) * (1 - share) + (speech[below + 1] ?? 0) * share;
    const window = Math.cos((Math.PI * (index - at)) / (2 * reach)) ** 2;
    song[index] = (song[index] ?? 0) + gain * window * sample;
  }
}
