import * as z from "zod/mini";
import { defineSetting, type Setting } from "../saved/setting.ts";
import type { Observable } from "../state/observable.ts";
import { soundOn, speaker } from "./speaker.ts";

/** A volume control between some sounds and the speaker, such as a game's music or its effects. */
export interface Channel {
  /**
   * The node to connect a sound to. Undefined while nothing could be heard: before the first tap,
   * with the site's sound off, at zero volume or in a hidden tab.
   */
  readonly input: () => AudioNode | undefined;
  /** Calls the listener whenever `input` may have changed. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** The time constant of a change of volume, in seconds. A sudden one would click. */
const SMOOTHING_SECONDS = 0.03;

/** `volume` runs from 0 to 1. */
export function makeChannel(volume: Observable<number>): Channel {
  let fader: GainNode | undefined;

  function gain(): number {
    // Squared, so that equal steps of a slider sound about equal.
    return soundOn.get() && !document.hidden ? volume.get() ** 2 : 0;
  }

  function subscribe(listener: () => void): () => void {
    const stops = [speaker, soundOn, volume].map((observable) => observable.subscribe(listener));
    document.addEventListener("visibilitychange", listener);
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", listener);
    };
  }

  function openFader(context: AudioContext): GainNode {
    const node = new GainNode(context, { gain: gain() });
    node.connect(context.destination);
    subscribe(() => node.gain.setTargetAtTime(gain(), context.currentTime, SMOOTHING_SECONDS));
    return node;
  }

  return {
    subscribe,
    input(): AudioNode | undefined {
      const context = speaker.get();
      if (!context || gain() === 0) return undefined;
      fader ??= openFader(context);
      return fader;
    },
  };
}

/** A saved volume, from 0 to 1. */
export function defineVolume(name: string, initial: number): Setting<number> {
  return defineSetting(name, z.number().check(z.gte(0), z.lte(1)), initial);
}
