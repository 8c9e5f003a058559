import * as z from "zod/mini";
import { defineSetting } from "../saved/setting.ts";
import { makeObservable } from "../state/observable.ts";
import { startTones, type Tone } from "./synthesiser.ts";

export const soundOn = defineSetting("sound", z.boolean(), true);

/** The page's one audio context. Most browsers allow none before the first tap or key. */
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

/**
 * For a page that nobody may ever touch: some browsers, and any that has been touched already, let
 * it play at once. A context that is not allowed to would save its sounds up, so it is not used.
 * Returns a function that stops the wait.
 */
export function wakeSpeakerIfAllowed(): (() => void) | undefined {
  if (speaker.get()) return undefined;
  const context = new AudioContext();
  function takeIfRunning(): void {
    if (context.state === "running" && !speaker.get()) speaker.set(context);
  }
  context.addEventListener("statechange", takeIfRunning);
  takeIfRunning();
  return () => {
    if (speaker.get() !== context) void context.close();
  };
}

/** Plays straight to the speaker, for a game that has no volume of its own. */
export function playTones(tones: readonly Tone[]): void {
  const context = speaker.get();
  if (context && soundOn.get()) startTones(context.destination, tones);
}
