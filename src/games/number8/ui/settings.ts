// What this device remembers: the player's choices, and what they have already seen.

import * as z from "zod/mini";
import type { Millis } from "#engine/game.ts";
import { prefersReducedMotion } from "#web/motion/reduced-motion.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { defineVolume } from "#web/sound/channel.ts";
import { LEVELS } from "../bots/levels.ts";
import { CAST } from "../theme/art.ts";

export const SPEEDS = ["slow", "normal", "quick", "instant"] as const;

export const botSpeed = defineSetting("number8:speed", z.enum(SPEEDS), "normal");
export const talkOn = defineSetting("number8:talk", z.boolean(), true);
export const musicVolume = defineVolume("number8:music-volume", 0.55);
export const effectsVolume = defineVolume("number8:effects-volume", 0.9);
export const captionsOn = defineSetting("number8:captions", z.boolean(), true);
export const twistsWanted = defineSetting("number8:events", z.boolean(), false);
export const botLevel = defineSetting("number8:level", z.enum(LEVELS), "medium");
/** The picture last chosen for an online table. */
export const onlineAvatar = defineSetting("number8:online-avatar", z.enum(CAST), "lisa");
/** A card pack's folder, or undefined for the standard pack. */
export const chosenPack = defineSetting("number8:pack", z.optional(z.string()), undefined);

export const tutorialOfferAnswered = defineSetting(
  "number8:tutorial-offer-answered",
  z.boolean(),
  false,
);

/** Stored, so that a reload does not open the same event's card again. */
export const lastTwistRead = defineSetting("number8:event-read", z.string(), "");
/** Stored, because until somebody draws, a reloaded round looks just like a new one. */
export const lastDealWatched = defineSetting("number8:deal-watched", z.string(), "");

const PAUSES = { slow: 1600, normal: 900, quick: 400, instant: 0 };
/** Under half the pause, so that a whole lay-down has landed before the bot moves again. */
const FLIGHTS = { slow: 680, normal: 420, quick: 190, instant: 0 };

/** How long a bot waits before each move. */
export function botPause(): Millis {
  return PAUSES[botSpeed.get()];
}

/** How long a card takes to cross the table. Zero means that nothing is animated. */
export function flightTime(): Millis {
  return prefersReducedMotion() ? 0 : FLIGHTS[botSpeed.get()];
}
