import { defineVolume, makeChannel } from "#web/sound/channel.ts";
import { startTones } from "#web/sound/synthesiser.ts";
import { EFFECTS, type Effect } from "./effects.ts";

export const effectsVolume = defineVolume("battlewords:effects-volume", 0.9);

const channel = makeChannel(effectsVolume);

export function playSound(effect: Effect): void {
  const input = channel.input();
  if (input) startTones(input, EFFECTS[effect]);
}
