import { useEffect } from "react";
import { makeChannel } from "#web/sound/channel.ts";
import { makeLoopPlayer } from "#web/sound/loop-player.ts";
import { MUSIC } from "../../theme/audio.ts";
import { musicVolume } from "./settings.ts";
import { announcer } from "./sounds.ts";

const band = makeLoopPlayer(makeChannel(musicVolume), announcer.speaking);

/** Plays a tune for as long as the caller is on screen. */
export function useMusic(tune: keyof typeof MUSIC): void {
  useEffect(() => band.request(MUSIC[tune]), [tune]);
}
