import { defineVolume } from "#web/sound/channel.ts";

export const musicVolume = defineVolume("battlewords:music-volume", 0.5);
export const effectsVolume = defineVolume("battlewords:effects-volume", 0.9);
