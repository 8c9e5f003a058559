import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { defineVolume } from "#web/sound/channel.ts";

export const musicVolume = defineVolume("number8:music-volume", 0.55);
export const effectsVolume = defineVolume("number8:effects-volume", 0.9);
export const captionsOn = defineSetting("number8:captions", z.boolean(), true);
