/** A recording that is sounding. Times are in seconds. */
export interface Voice {
  /** Moves to a gain from 0 to 1, most of the way within `seconds`. */
  readonly fadeTo: (gain: number, seconds: number) => void;
  readonly fadeOut: (seconds: number) => void;
}

interface Start extends AudioBufferSourceOptions {
  readonly gain?: number;
  /** How far into the recording to begin. */
  readonly offset?: number;
  readonly onEnded?: () => void;
}

/** After this many time constants a fade is within 1% of its goal. */
const TIME_CONSTANTS = 5;

export function startVoice(inlet: AudioNode, { gain, offset, onEnded, ...options }: Start): Voice {
  const { context } = inlet;
  const source = new AudioBufferSourceNode(context, options);
  const envelope = new GainNode(context, { gain });
  source.connect(envelope).connect(inlet);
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
