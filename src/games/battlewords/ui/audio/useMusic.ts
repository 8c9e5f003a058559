import { useEffect } from "react";
import { makeChannel } from "#web/sound/channel.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { NIGHT_WATCH } from "./music.ts";
import { musicVolume } from "./settings.ts";

const band = makeLoopPlayer(makeChannel(musicVolume));

/** Plays the music for as long as the caller is on screen, whatever the state of the game. */
export function useMusic(): void {
  useEffect(() => band.request(NIGHT_WATCH), []);
}
