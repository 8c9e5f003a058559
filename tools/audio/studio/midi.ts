import type { Note } from "../score/notation.ts";
import { type Instrument, KITS, PROGRAMS } from "./instruments.ts";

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

/** A standard MIDI file for one player. `pan` runs from -1, on the left, to 1. */
export function makeMidi(instrument: Instrument, notes: readonly Note[], pan: number): Uint8Array {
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
