import { makeChannel } from "#web/sound/channel.ts";
import { startTones } from "#web/sound/synthesiser.ts";
import { EFFECTS, type Effect } from "./effects.ts";
import { effectsVolume } from "./settings.ts";

const channel = makeChannel(effectsVolume);

export function playSound(effect: Effect): void {
  const input = channel.input();
  if (input) startTones(input, EFFECTS[effect]);
}
