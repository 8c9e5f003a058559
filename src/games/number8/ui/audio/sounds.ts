import { useEffect, useRef } from "react";
import { playTones, type Tone } from "#web/sound/tones.ts";
import type { RoundEvent } from "../../rules/events.ts";

type Sound = RoundEvent["type"] | "picked" | "refused";

const notes = (gap: number, ...pitches: number[]): Tone[] =>
  pitches.map((pitch, i) => ({ pitch, after: i * gap, length: 0.22, wave: "triangle" }));

const slide = (pitch: number, slideTo: number): Tone[] => [
  { pitch, slideTo, length: 0.1, wave: "triangle", volume: 0.7 },
];

const SOUNDS: Record<Sound, readonly Tone[]> = {
  picked: [{ pitch: 740, length: 0.04, volume: 0.4 }],
  refused: [{ pitch: 233, slideTo: 175, length: 0.3, wave: "sawtooth", volume: 0.4 }],
  "turned-up": notes(0.05, 392, 440, 494, 587),
  refilled: notes(0.05, 392, 440, 494, 587),
  drew: slide(330, 520),
  took: slide(440, 700),
  threw: slide(420, 220),
  undid: slide(660, 440),
  laid: notes(0.09, 523, 659, 784, 1047),
  hit: notes(0.07, 784, 1047),
  skipped: notes(0.16, 622, 494),
};

export function playSound(sound: Sound): void {
  playTones(SOUNDS[sound]);
}

/** Sounds the latest event whenever there is a new one, but not the one that a reload finds. */
export function useEventSounds(events: readonly RoundEvent[]): void {
  const heard = useRef(events.length);
  useEffect(() => {
    const latest = events.at(-1);
    if (latest && events.length !== heard.current) playSound(latest.type);
    heard.current = events.length;
  }, [events]);
}
