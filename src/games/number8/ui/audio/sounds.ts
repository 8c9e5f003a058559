import { type MouseEvent, useEffect } from "react";
import { makeAnnouncer } from "#web/sound/announcer.ts";
import { makeChannel } from "#web/sound/channel.ts";
import { makeClipPlayer } from "#web/sound/clip-player.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { type CaptionedClip, EFFECTS, type Effect, MUSIC, SPEECH } from "../../theme/audio.ts";
import { effectsVolume, musicVolume } from "../settings.ts";

const channel = makeChannel(effectsVolume);
const effects = makeClipPlayer(channel, Object.values(EFFECTS), 3);
/** Speech has a player to itself, so that a quick run of effects cannot cut it off. */
const speech = makeClipPlayer(channel, SPEECH, 1);

export const announcer = makeAnnouncer<CaptionedClip>(speech);

/** Downloads every clip as soon as one could be heard, until the returned function is called. */
export function preloadSounds(): () => void {
  function preload(): void {
    effects.preload();
    speech.preload();
  }
  preload();
  return channel.subscribe(preload);
}

export function playSound(sound: Effect): void {
  effects.play(EFFECTS[sound]);
}

const music = makeLoopPlayer(makeChannel(musicVolume), announcer.speaking);

/** Plays a tune for as long as the caller is on screen. */
export function useMusic(tune: keyof typeof MUSIC): void {
  useEffect(() => music.request(MUSIC[tune]), [tune]);
}

/** A click handler for a whole screen, which plays a sound for every button and radio button inside it. */
export function soundButtons({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  if (target.closest('[aria-disabled="true"]')) playSound("refused");
  else if (target.closest('[aria-haspopup="dialog"]')) playSound("open");
  else if (target.closest("button")) playSound("click");
  else if (target.matches('[type="radio"]')) playSound("toggle");
}
