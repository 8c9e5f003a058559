import { makeAnnouncer } from "#web/sound/announcer.ts";
import { makeChannel } from "#web/sound/channel.ts";
import { makeClipPlayer } from "#web/sound/clip-player.ts";
import { type CaptionedLine, EFFECTS, type Effect, LINES } from "../../theme/audio.ts";
import { effectsVolume } from "./settings.ts";

const channel = makeChannel(effectsVolume);
const effects = makeClipPlayer(channel, Object.values(EFFECTS), 3);

/** Speech has a player to itself, so that no flurry of cards cuts it off. */
export const announcer = makeAnnouncer<CaptionedLine>(makeClipPlayer(channel, LINES, 1));

export function playSound(sound: Effect | "picked"): void {
  effects.play(EFFECTS[sound === "picked" ? "click" : sound]);
}
