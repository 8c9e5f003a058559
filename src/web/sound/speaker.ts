import * as z from "zod/mini";
import { defineSetting } from "../saved/setting.ts";
import { makeObservable } from "../state/observable.ts";
import { startTones, type Tone } from "./synthesiser.ts";

export const soundOn = defineSetting("sound", z.boolean(), true);

/** The page's one audio context. Browsers allow none before the first tap or key. */
export const speaker = makeObservable<AudioContext | undefined>(undefined);

export function wakeSpeakerOnInput(): void {
  function wake(): void {
    const context = speaker.get();
    if (!context) speaker.set(new AudioContext());
    else if (context.state !== "running") void context.resume();
  }
  addEventListener("click", wake, { capture: true });
  addEventListener("keydown", wake, { capture: true });
}

/** Plays straight to the speaker, for a game that has no volume of its own. */
export function playTones(tones: readonly Tone[]): void {
  const context = speaker.get();
  if (context && soundOn.get()) startTones(context.destination, tones);
}
