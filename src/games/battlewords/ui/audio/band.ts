import { makeChannel } from "#web/sound/channel.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { NIGHT_WATCH } from "./music.ts";
import { musicVolume } from "./settings.ts";

const band = makeLoopPlayer(makeChannel(musicVolume));

/** Plays until the function given back is called. */
export function playMusic(): () => void {
  return band.request(NIGHT_WATCH);
}
