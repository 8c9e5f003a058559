/** One synthesised note. Pitches are in hertz and times in seconds. */
export interface Tone {
  readonly pitch: number;
  readonly length: number;
  readonly after?: number;
  readonly slideTo?: number;
  /** Noise is a hiss centred on the pitch. */
  readonly wave?: OscillatorType | "noise";
  /** From 0 to 1. */
  readonly volume?: number;
  /** How long it takes to reach its volume. */
  readonly attack?: number;
}

const LOUDEST = 0.2;
const SILENT = 0.0001;
/** A note that starts at full volume clicks. */
const ATTACK = 0.008;
/** A band of noise has only a small part of the whole hiss's energy. */
const HISS = 6;

export function startTones(inlet: AudioNode, tones: readonly Tone[]): void {
  const { context } = inlet;
  for (const tone of tones) {
    const { pitch, length, after = 0, slideTo, wave = "sine", volume = 1, attack = ATTACK } = tone;
    const start = context.currentTime + after;
    const end = start + length;
    const { source, tuned } = wave === "noise" ? hiss(context, length) : hum(context, wave);
    tuned.frequency.setValueAtTime(pitch, start);
    if (slideTo) tuned.frequency.exponentialRampToValueAtTime(slideTo, end);
    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(LOUDEST * volume, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    tuned.connect(envelope).connect(inlet);
    source.start(start);
    source.stop(end);
  }
}

interface Instrument {
  readonly source: AudioScheduledSourceNode;
  /** What sets the pitch, and where the sound comes out. */
  readonly tuned: OscillatorNode | BiquadFilterNode;
}

function hum(context: BaseAudioContext, type: OscillatorType): Instrument {
  const oscillator = new OscillatorNode(context, { type });
  return { source: oscillator, tuned: oscillator };
}

function hiss(context: BaseAudioContext, seconds: number): Instrument {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++)
    samples[index] = HISS * (2 * Math.random() - 1);
  const source = new AudioBufferSourceNode(context, { buffer });
  const tuned = new BiquadFilterNode(context, { type: "bandpass", Q: 1.5 });
  source.connect(tuned);
  return { source, tuned };
}
