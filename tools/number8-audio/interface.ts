import { play } from "../audio/instruments.ts";
import { parseMelody } from "../audio/notation.ts";
import { endAt, type Sound, toMono } from "../audio/sound.ts";
import { ensemble } from "./ensemble.ts";

// These keep to C, F, G and B flat, which belong to the keys of both tunes.
const { part } = ensemble({ tempo: 480 });

export function click(): Sound {
  return endAt(0.15, part("marimba", "G5!"));
}

export function toggle(): Sound {
  return endAt(0.25, part("marimba", "F5 C6!"));
}

export function open(): Sound {
  return endAt(0.45, part("pizzicato", "C4 G4 C5!:2"));
}

export function notice(): Sound {
  return endAt(0.9, part("vibraphone", "G5:2 C6!:10"));
}

/** A beginner's saxophone: a honk, a squeak, then a note that wobbles and sags out of tune. */
export function error(): Sound {
  const sagging = (time: number): number =>
    -0.4 - 11 * time ** 2 + 0.55 * Math.sin(2 * Math.PI * 8 * time);
  const notes = parseMelody("A4!:2 F#5>G#5! Eb4!:8", { tempo: 480 }).map((note, index) =>
    index === 2 ? { ...note, bend: sagging } : note,
  );
  return endAt(0.8, toMono(play("altoSax", notes)));
}
