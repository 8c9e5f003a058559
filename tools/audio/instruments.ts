// Plays notes on sampled instruments, by writing a MIDI file for FluidSynth.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "./notation.ts";
import { inScratchFolder, run } from "./programs.ts";
import { fromBytes, RATE, type Sound } from "./sound.ts";

/** General MIDI programs, counted from 0. */
const PROGRAMS = {
  piano: 0,
  celesta: 8,
  vibraphone: 11,
  marimba: 12,
  xylophone: 13,
  harmonica: 22,
  guitar: 25,
  bass: 32,
  pizzicato: 45,
  harp: 46,
  strings: 49,
  trumpet: 56,
  trombone: 57,
  tuba: 58,
  horn: 60,
  brass: 61,
  altoSax: 65,
  tenorSax: 66,
  bassoon: 70,
  clarinet: 71,
  flute: 73,
  panFlute: 75,
  banjo: 105,
} as const;

const KITS = { drums: 0, brushes: 40 } as const;

export type Instrument = keyof typeof PROGRAMS | keyof typeof KITS;

/** The keys of a kit. Only the brushes have a slap and a swirl. */
export const DRUMS = {
  kick: 36,
  tap: 38,
  slap: 39,
  swirl: 40,
  pedal: 44,
  crash: 49,
  ride: 51,
  cowbell: 56,
  highConga: 63,
  lowConga: 64,
  maracas: 70,
  highBlock: 76,
  lowBlock: 77,
} as const;

const SOUNDFONT = process.env.SOUNDFONT ?? "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3";

const OPTIONS = `
  -n -i -q -r ${RATE} -g 0.6 -C 0 -T raw -O float -o synth.dynamic-sample-loading=1
  -o synth.reverb.room-size=0.45 -o synth.reverb.damp=0.4 -o synth.reverb.level=0.6`;

/** Records one instrument in stereo, with the reverberation of a small room. */
export function play(instrument: Instrument, notes: readonly Note[], pan = 0): Sound {
  return inScratchFolder((folder) => {
    const [score, take] = [join(folder, "score.mid"), join(folder, "take.raw")];
    writeFileSync(score, makeMidi(instrument, notes, pan));
    run("fluidsynth", [...OPTIONS.trim().split(/\s+/), "-F", take, SOUNDFONT, score]);
    return fromBytes(readFileSync(take), 2);
  });
}

type Message = readonly [at: number, ...bytes: number[]];

const [NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND] = [0x80, 0x90, 0xb0, 0xc0, 0xe0];
const [BEND_RANGE_VALUE, PAN, BREATH, REVERB, PARAMETER_LOW, PARAMETER_HIGH] = [
  6, 10, 11, 91, 100, 101,
];
const DRUM_CHANNEL = 9;
/** At MIDI's default tempo a beat is half a second, so a tick is a millisecond. */
const TICKS_IN_A_BEAT = 500;
const BEND_RANGE = 12;
const CURVE_STEP = 0.01;
const RING_SECONDS = 2;

/** A standard MIDI file for one instrument. `pan` runs from -1, on the left, to 1. */
function makeMidi(instrument: Instrument, notes: readonly Note[], pan: number): Uint8Array {
  const channel = instrument in KITS ? DRUM_CHANNEL : 0;
  const end = Math.max(...notes.map(({ at, seconds }) => at + seconds)) + RING_SECONDS;
  const messages: Message[] = [
    [0, PROGRAM, { ...PROGRAMS, ...KITS }[instrument]],
    [0, CONTROL, PARAMETER_HIGH, 0],
    [0, CONTROL, PARAMETER_LOW, 0],
    [0, CONTROL, BEND_RANGE_VALUE, BEND_RANGE],
    [0, CONTROL, PAN, Math.round(64 + 63 * pan)],
    [0, CONTROL, REVERB, instrument === "bass" ? 10 : 50],
    // Releases come first, so that a repeated note is not ended by the one before it.
    ...notes.map(({ at, seconds, pitch }): Message => [at + seconds, NOTE_OFF, pitch, 0]),
    ...notes.flatMap(attack),
    // The synthesiser stops at the last message.
    [end, NOTE_OFF, 0, 0],
  ];

  const ticks = (at: number): number => Math.round(at * 2 * TICKS_IN_A_BEAT);
  const track = messages
    .toSorted((a, b) => ticks(a[0]) - ticks(b[0]))
    .flatMap(([at, status = 0, ...data], index, all) => [
      ...variableLength(ticks(at) - ticks(all[index - 1]?.[0] ?? 0)),
      status | channel,
      ...data,
    ]);
  const header = [0, 0, 0, 1, TICKS_IN_A_BEAT >> 8, TICKS_IN_A_BEAT & 0xff];
  return Buffer.concat([chunk("MThd", header), chunk("MTrk", [...track, 0, 0xff, 0x2f, 0])]);
}

function attack({ at, seconds, pitch, velocity, bend, breath }: Note): Message[] {
  const steps = bend || breath ? Math.floor(seconds / CURVE_STEP) : 1;
  const curves = Array.from({ length: steps }).flatMap((_, step): Message[] => {
    const time = step * CURVE_STEP;
    const wheel = Math.round(8192 + (8191 * (bend?.(time) ?? 0)) / BEND_RANGE);
    return [
      [at + time, BEND, wheel & 0x7f, wheel >> 7],
      [at + time, CONTROL, BREATH, Math.round(127 * (breath?.(time) ?? 1))],
    ];
  });
  return [...curves, [at, NOTE_ON, pitch, Math.round(Math.min(127, velocity))]];
}

function variableLength(value: number): number[] {
  const bytes = [value & 0x7f];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift(0x80 | (rest & 0x7f));
  return bytes;
}

function chunk(type: string, body: readonly number[]): Buffer {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(body.length, 4);
  return Buffer.concat([head, Buffer.from(body)]);
}
