import type { Watched } from "../watched.ts";
import { soundOn, speaker } from "./speaker.ts";

/** One fader on the way to the speaker, such as a game's music or its effects. */
export interface Channel {
  /**
   * Where to connect a sound. There is nowhere while it could not be heard: before the first tap,
   * with the site's sound off, at zero volume or in a hidden tab.
   */
  readonly inlet: () => AudioNode | undefined;
  /** Tells of anything that may have changed `inlet`. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** The time constant of a change of volume, in seconds. A sudden one would click. */
const GLIDE = 0.03;

/** `volume` runs from 0 to 1. */
export function makeChannel(volume: Watched<number>): Channel {
  let fader: GainNode | undefined;

  function gain(): number {
    // Squared, so that equal steps of a slider sound about equal.
    return soundOn.get() && !document.hidden ? volume.get() ** 2 : 0;
  }

  function subscribe(listener: () => void): () => void {
    const stops = [speaker, soundOn, volume].map((watched) => watched.subscribe(listener));
    document.addEventListener("visibilitychange", listener);
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", listener);
    };
  }

  function openFader(context: AudioContext): GainNode {
    const node = new GainNode(context, { gain: gain() });
    node.connect(context.destination);
    subscribe(() => node.gain.setTargetAtTime(gain(), context.currentTime, GLIDE));
    return node;
  }

  return {
    subscribe,
    inlet(): AudioNode | undefined {
      const context = speaker.get();
      if (!context || gain() === 0) return undefined;
      fader ??= openFader(context);
      return fader;
    },
  };
}
