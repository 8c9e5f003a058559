import { join } from "node:path";
import type { Sound } from "../audio/sound.ts";
import * as events from "./events.ts";
import { cardDiscard, cardDraw, cardPlay, cardShuffle } from "./foley.ts";
import * as ui from "./interface.ts";
import { MENU } from "./menu-tune.ts";
import * as phases from "./phases.ts";
import { PLAY } from "./play-tune.ts";
import { recordTune } from "./tune.ts";

export const FOLDER = join(import.meta.dirname, "../../src/games/number8/theme/audio");

export function fileOf(name: string): string {
  return join(FOLDER, `audio-${name}.mp3`);
}

export const TUNES = [
  ["music-menu", MENU],
  ["music-play", PLAY],
] as const;

/** Every recording, and how to make it. */
export const CATALOGUE: Readonly<Record<string, () => Sound>> = {
  "card-draw": cardDraw,
  "card-play": cardPlay,
  "card-shuffle": cardShuffle,
  "card-discard": cardDiscard,
  "ui-click": ui.click,
  "ui-toggle": ui.toggle,
  "ui-open": ui.open,
  "ui-notice": ui.notice,
  "ui-error": ui.error,
  "phase-steamed-hams": phases.steamedHams,
  "phase-monorail": phases.monorail,
  "phase-canyonero": phases.canyonero,
  "phase-salad": phases.salad,
  "phase-chalkboard": phases.chalkboard,
  "phase-game-design": phases.gameDesign,
  "phase-dental-plan": phases.dentalPlan,
  "phase-number8": events.audition,
  "event-number8": events.numberEight,
  "event-skip": events.skip,
  "event-wild": events.wild,
  "event-win": events.win,
  "event-woohoo": events.woohoo,
  "event-doh": events.doh,
  ...Object.fromEntries(TUNES.map(([name, tune]) => [name, () => recordTune(tune)])),
};
