import { soundOn, speaker } from "./speaker.ts";
import { startTones, type Tone } from "./synthesiser.ts";

/** Plays straight to the speaker, for a game that has no volume of its own. */
export function playTones(tones: readonly Tone[]): void {
  const context = speaker.get();
  if (context && soundOn.get()) startTones(context.destination, tones);
}
