/**
 * Music that repeats. The file holds one whole pass, with a margin of the same music running on at
 * each end. Decoders disagree about how much silence an MP3 starts with, but wherever in the margin
 * that moves `start`, the music `seconds` later is the same.
 */
export interface Loop {
  readonly url: string;
  /** Where the pass begins, in seconds. */
  readonly start: number;
  readonly seconds: number;
}

const BLEND_SECONDS = 0.05;

/**
 * Compression leaves the two ends of a pass slightly unlike. This blends its last moments into the
 * samples that lead up to its start, in place, and gives loop points that fall on whole samples.
 */
export function closeSeam(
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
