import { makeAnnouncer } from "#web/sound/announcer.ts";
import { makeChannel } from "#web/sound/channel.ts";
import { makeClipPlayer } from "#web/sound/clip-player.ts";
import { type CaptionedClip, EFFECTS, type Effect, SPEECH } from "../../theme/audio.ts";
import { effectsVolume } from "./settings.ts";

const channel = makeChannel(effectsVolume);
const effects = makeClipPlayer(channel, Object.values(EFFECTS), 3);
/** Speech has a player to itself, so that no flurry of cards cuts it off. */
const speech = makeClipPlayer(channel, SPEECH, 1);

export const announcer = makeAnnouncer<CaptionedClip>(speech);

/** Downloads every clip as soon as one could be heard, until the function given back is called. */
export function preloadSounds(): () => void {
  function preload(): void {
    effects.preload();
    speech.preload();
  }
  preload();
  return channel.subscribe(preload);
}

export function playSound(sound: Effect | "picked"): void {
  effects.play(EFFECTS[sound === "picked" ? "click" : sound]);
}
