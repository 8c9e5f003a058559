/**
 * Music that repeats. The file holds one whole pass, plus a little of the same music before and
 * after it. Decoders disagree about how much silence an MP3 starts with, which shifts `start`.
 * Thanks to the margins, the music at `start` and at `start + seconds` matches anyway.
 */
export interface Loop {
  readonly url: string;
  /** Where the pass begins, in seconds. */
  readonly start: number;
  readonly seconds: number;
}

const BLEND_SECONDS = 0.05;

/**
 * Compression leaves the two ends of a pass slightly different, which would click. This fades the
 * end into the samples just before the start, in place, and returns loop points on whole samples.
 */
export function crossfadeLoopEnds(
  buffer: AudioBuffer,
  { start, seconds }: Loop,
): { loopStart: number; loopEnd: number } {
  const { sampleRate } = buffer;
  const first = Math.round(start * sampleRate);
  const end = first + Math.round(seconds * sampleRate);
  const blend = Math.round(BLEND_SECONDS * sampleRate);
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let back = 0; back < blend; back++) {
      const kept = back / blend;
      samples[end - back] =
        kept * (samples[end - back] ?? 0) + (1 - kept) * (samples[first - back] ?? 0);
    }
  }
  return { loopStart: first / sampleRate, loopEnd: end / sampleRate };
}
