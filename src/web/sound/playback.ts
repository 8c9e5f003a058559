/** A recording that is playing. Times are in seconds. */
export interface Playback {
  /** Moves to a gain from 0 to 1, most of the way within `seconds`. */
  readonly fadeTo: (gain: number, seconds: number) => void;
  readonly fadeOut: (seconds: number) => void;
}

interface PlaybackOptions extends AudioBufferSourceOptions {
  readonly gain?: number;
  /** How far into the recording to begin. */
  readonly offset?: number;
  readonly onEnded?: () => void;
}

/** After this many time constants a fade is within 1% of its goal. */
const TIME_CONSTANTS = 5;

export function startPlayback(
  input: AudioNode,
  { gain, offset, onEnded, ...options }: PlaybackOptions,
): Playback {
  const { context } = input;
  const source = new AudioBufferSourceNode(context, options);
  const envelope = new GainNode(context, { gain });
  source.connect(envelope).connect(input);
  source.onended = () => {
    envelope.disconnect();
    onEnded?.();
  };
  source.start(0, offset);

  function fadeTo(goal: number, seconds: number): void {
    envelope.gain.setTargetAtTime(goal, context.currentTime, seconds / TIME_CONSTANTS);
  }

  return {
    fadeTo,
    fadeOut(seconds: number): void {
      fadeTo(0, seconds);
      source.stop(context.currentTime + seconds);
    },
  };
}

/** Undefined if the download or the decoding fails, since the game can go on without it. */
export async function fetchRecording(
  context: BaseAudioContext,
  url: string,
): Promise<AudioBuffer | undefined> {
  try {
    // By default a fetch goes ahead of pictures, and the cards would wait for the music.
    const response = await fetch(url, { priority: "low" });
    return response.ok ? await context.decodeAudioData(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
