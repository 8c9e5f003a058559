import { useEffect } from "react";
import { defineVolume, makeChannel } from "#web/sound/channel.ts";
import type { Loop } from "#web/sound/loop.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import url from "./night-watch.mp3";

/** tools/battlewords-audio makes the recording. */
export const NIGHT_WATCH: Loop = { url, start: 0.5, seconds: 76.8 };

export const musicVolume = defineVolume("battlewords:music-volume", 0.5);

const player = makeLoopPlayer(makeChannel(musicVolume));

/** Plays the music for as long as the caller is on screen, whatever the state of the game. */
export function useMusic(): void {
  useEffect(() => player.request(NIGHT_WATCH), []);
}
