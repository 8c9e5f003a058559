import { chanceFor, stray } from "../score/chance.ts";
import { type Sound, synthesise, treat } from "./sound.ts";

/** White noise through SoX's `filters`. The same arguments give the same samples. */
export function noise(seconds: number, filters: string, channels: Sound["channels"] = 1): Sound {
  const chance = chanceFor(`${seconds} ${filters}`);
  const { samples } = synthesise(seconds * channels, () => stray(chance, 1));
  return treat({ samples, channels }, filters);
}
