import * as z from "zod/mini";
import { defineSetting } from "../saved/setting.ts";
import { makeObservable } from "../state/observable.ts";
import { startTones, type Tone } from "./synthesiser.ts";

export const soundOn = defineSetting("sound", z.boolean(), true);

/** The page's one audio context. Most browsers allow none before the first tap or key. */
export const speaker = makeObservable<AudioContext | undefined>(undefined);

/** The sounds of the first tap, from that tap until there is a context to play them in. */
let waiting: (() => void)[] | undefined;

/**
 * Making a context takes longer than a frame, so it follows the paint that answers the first tap.
 * Browsers still count that moment as part of the tap.
 */
export function wakeSpeakerOnInput(): void {
  function wake(): void {
    const context = speaker.get();
    if (context && context.state !== "running" && soundOn.get()) void context.resume();
    if (context || waiting) return;
    waiting = [];
    requestAnimationFrame(() => setTimeout(open));
  }
  function open(): void {
    const sounds = waiting ?? [];
    waiting = undefined;
    if (soundOn.get() && !speaker.get()) speaker.set(new AudioContext());
    for (const play of sounds) play();
  }
  // A running context keeps the device's audio awake, even while it plays only silence.
  soundOn.subscribe(() => void speaker.get()?.[soundOn.get() ? "resume" : "suspend"]());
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

/** Calls `play` now or, during the page's first tap, once that has woken the speaker. */
export function whenSpeakerIsReady(play: () => void): void {
  if (waiting) waiting.push(play);
  else play();
}

/** Plays straight to the speaker, for a game that has no volume of its own. */
export function playTones(tones: readonly Tone[]): void {
  whenSpeakerIsReady(() => {
    const context = speaker.get();
    if (context && soundOn.get()) startTones(context.destination, tones);
  });
}
