import { soundOn, speaker } from "./speaker.ts";

/** One synthesised note. Pitches are in hertz and times in seconds. */
export interface Tone {
  readonly pitch: number;
  readonly length: number;
  readonly after?: number;
  readonly slideTo?: number;
  readonly wave?: OscillatorType;
  /** From 0 to 1. */
  readonly volume?: number;
}

const LOUDEST = 0.2;
const SILENT = 0.0001;
/** A note that starts at full volume clicks. */
const ATTACK = 0.008;

export function playTones(tones: readonly Tone[]): void {
  const context = speaker.get();
  if (!context || !soundOn.get()) return;
  for (const { pitch, length, after = 0, slideTo, wave = "sine", volume = 1 } of tones) {
    const start = context.currentTime + after;
    const end = start + length;
    const voice = new OscillatorNode(context, { type: wave });
    voice.frequency.setValueAtTime(pitch, start);
    if (slideTo) voice.frequency.exponentialRampToValueAtTime(slideTo, end);
    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(LOUDEST * volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(end);
  }
}
