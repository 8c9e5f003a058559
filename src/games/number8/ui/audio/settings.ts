import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

const volume = z.number().check(z.gte(0), z.lte(1));

export const musicVolume = defineSetting("number8:music-volume", volume, 0.55);
export const effectsVolume = defineSetting("number8:effects-volume", volume, 0.9);
export const captionsOn = defineSetting("number8:captions", z.boolean(), true);
