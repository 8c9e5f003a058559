import { useEffect } from "react";
import { defineVolume, makeChannel } from "#web/sound/channel.ts";
import type { Loop } from "#web/sound/loop.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { whenSpeakerIsReady } from "#web/sound/speaker.ts";
import { startTones } from "#web/sound/synthesiser.ts";
import { EFFECTS, type Effect } from "./effects.ts";
import url from "./night-watch.mp3";

export const musicVolume = defineVolume("battlewords:music-volume", 0.5);
export const effectsVolume = defineVolume("battlewords:effects-volume", 0.9);

/** tools/battlewords-audio makes the recording. */
export const NIGHT_WATCH: Loop = { url, start: 0.5, seconds: 76.8 };

const musicPlayer = makeLoopPlayer(makeChannel(musicVolume));
const effectsChannel = makeChannel(effectsVolume);

/** Plays the music for as long as the caller is on screen, whatever the state of the game. */
export function useMusic(): void {
  useEffect(() => musicPlayer.request(NIGHT_WATCH), []);
}

export function playSound(effect: Effect): void {
  whenSpeakerIsReady(() => {
    const input = effectsChannel.input();
    if (input) startTones(input, EFFECTS[effect]);
  });
}
