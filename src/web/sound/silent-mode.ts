// An iPhone or iPad in silent mode mutes a page's sounds, and does not tell the page. That suits a
// classroom, so it is overridden only if the player asks. A hint says why they may hear nothing.
import { makeObservable } from "../state/observable.ts";

declare global {
  interface Navigator {
    /** In Safari from 16.4. */
    readonly audioSession?: { type: "auto" | "playback" };
  }
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function hasSilentMode(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** This is never saved: what was wanted at home last night must not make a noise in class today. */
export const overridesSilentMode = makeObservable(false);

export const showsSilentModeHint = makeObservable(false);

let hasHinted = false;

export function overrideSilentMode(wanted: boolean): void {
  if (navigator.audioSession) navigator.audioSession.type = wanted ? "playback" : "auto";
  overridesSilentMode.set(wanted);
  showsSilentModeHint.set(false);
}

/** Call when the player turns sound on. Shows the hint at most once for each page load. */
export function hintAtSilentMode(): void {
  if (hasHinted || !hasSilentMode() || overridesSilentMode.get()) return;
  hasHinted = true;
  showsSilentModeHint.set(true);
}
