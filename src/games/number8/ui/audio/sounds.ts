import { type MouseEvent, useEffect } from "react";
import { makeAnnouncer } from "#web/sound/announcer.ts";
import { makeChannel } from "#web/sound/channel.ts";
import { makeClipPlayer } from "#web/sound/clip-player.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { type CaptionedClip, EFFECTS, type Effect, MUSIC, SPEECH } from "../../theme/audio.ts";
import { effectsVolume, musicVolume } from "../settings.ts";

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

const band = makeLoopPlayer(makeChannel(musicVolume), announcer.speaking);

/** Plays a tune for as long as the caller is on screen. */
export function useMusic(tune: keyof typeof MUSIC): void {
  useEffect(() => band.request(MUSIC[tune]), [tune]);
}

/** A click handler for a whole screen, which gives a voice to every button and radio inside it. */
export function soundButtons({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  if (target.closest('[aria-disabled="true"]')) playSound("refused");
  else if (target.closest('[aria-haspopup="dialog"]')) playSound("open");
  else if (target.closest("button")) playSound("click");
  else if (target.matches('[type="radio"]')) playSound("toggle");
}
