// The game's recordings, which tools/number8-audio makes.
import type { SpokenClip } from "#web/sound/announcer.ts";
import type { Clip } from "#web/sound/clip-player.ts";
import type { Loop } from "#web/sound/loop.ts";
import type Words from "../text/en.json";

const FILES = import.meta.glob<string>("./audio/*.mp3", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

function audio(name: string): string {
  const url = FILES[`./audio/audio-${name}.mp3`];
  if (url === undefined) throw new Error(`Number 8 has no recording named audio-${name}.mp3`);
  return url;
}

/** `name` is both the file's name and its caption's key. */
export interface CaptionedClip extends SpokenClip {
  readonly name: keyof typeof Words.theme.caption;
}

function spoken(name: CaptionedClip["name"], seconds: number): CaptionedClip {
  return { name, url: audio(name), seconds };
}

/** The files are equally loud, so these gains set the balance. The most frequent are softest. */
export const EFFECTS = {
  draw: { url: audio("card-draw"), gain: 0.5 },
  play: { url: audio("card-play"), gain: 0.7 },
  shuffle: { url: audio("card-shuffle"), gain: 0.7 },
  discard: { url: audio("card-discard"), gain: 0.6 },
  click: { url: audio("ui-click"), gain: 0.4 },
  toggle: { url: audio("ui-toggle"), gain: 0.4 },
  open: { url: audio("ui-open"), gain: 0.4 },
  notice: { url: audio("ui-notice"), gain: 0.45 },
  refused: { url: audio("ui-error"), gain: 0.7 },
  wild: { url: audio("event-wild"), gain: 0.7 },
  woohoo: { url: audio("event-woohoo"), gain: 0.8 },
  doh: { url: audio("event-doh"), gain: 0.8 },
} as const satisfies Record<string, Clip>;
export type Effect = keyof typeof EFFECTS;

const LAST_STING = spoken("phase-number8", 3.9);
const STINGS = [
  spoken("phase-steamed-hams", 1.9),
  spoken("phase-monorail", 2.9),
  spoken("phase-canyonero", 1.9),
  spoken("phase-salad", 2.9),
  spoken("phase-chalkboard", 1.9),
  spoken("phase-game-design", 0.9),
  spoken("phase-dental-plan", 2.9),
  LAST_STING,
];
const BURP_SPEECH = spoken("event-number8", 1.9);
export const SKIP_SPEECH = spoken("event-skip", 1.9);
export const WIN_SPEECH = spoken("event-win", 3.9);

export const SPEECH = [...STINGS, BURP_SPEECH, SKIP_SPEECH, WIN_SPEECH];

/**
 * What is said when a phase is laid: its catchphrase, then the burp, which the last catchphrase
 * has already. `standard` says which of the standard eight it is. Any other gets the burp alone.
 */
export function phaseSpeech(standard: number | undefined): readonly CaptionedClip[] {
  const sting = standard && STINGS[standard - 1];
  if (!sting) return [BURP_SPEECH];
  return sting === LAST_STING ? [sting] : [sting, BURP_SPEECH];
}

export const MUSIC = {
  menu: { url: audio("music-menu"), start: 0.5, seconds: 64 },
  play: { url: audio("music-play"), start: 0.5, seconds: 76.8 },
} as const satisfies Record<string, Loop>;
