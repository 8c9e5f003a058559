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
/** Filtering removes most of the noise's energy, so it is amplified to match the other waves. */
const NOISE_GAIN = 6;

export function startTones(input: AudioNode, tones: readonly Tone[]): void {
  const { context } = input;
  for (const tone of tones) {
    const { pitch, length, after = 0, slideTo, wave = "sine", volume = 1, attack = ATTACK } = tone;
    const start = context.currentTime + after;
    const end = start + length;
    const { source, output } =
      wave === "noise" ? makeNoise(context, length) : makeOscillator(context, wave);
    output.frequency.setValueAtTime(pitch, start);
    if (slideTo) output.frequency.exponentialRampToValueAtTime(slideTo, end);
    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain.setValueAtTime(SILENT, start);
    envelope.gain.linearRampToValueAtTime(LOUDEST * volume, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    output.connect(envelope).connect(input);
    source.start(start);
    source.stop(end);
  }
}

interface Instrument {
  readonly source: AudioScheduledSourceNode;
  /** What sets the pitch, and where the sound comes out. */
  readonly output: OscillatorNode | BiquadFilterNode;
}

function makeOscillator(context: BaseAudioContext, type: OscillatorType): Instrument {
  const oscillator = new OscillatorNode(context, { type });
  return { source: oscillator, output: oscillator };
}

/** The longest noise so far. A shorter tone plays its beginning. */
let noise: AudioBuffer | undefined;

function noiseLasting(seconds: number, { sampleRate }: BaseAudioContext): AudioBuffer {
  if (noise && noise.duration >= seconds) return noise;
  noise = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++)
    samples[index] = NOISE_GAIN * (2 * Math.random() - 1);
  return noise;
}

function makeNoise(context: BaseAudioContext, seconds: number): Instrument {
  const source = new AudioBufferSourceNode(context, { buffer: noiseLasting(seconds, context) });
  const output = new BiquadFilterNode(context, { type: "bandpass", Q: 1.5 });
  source.connect(output);
  return { source, output };
}
