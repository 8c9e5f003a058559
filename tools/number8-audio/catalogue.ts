import { join } from "node:path";
import type { Sound } from "../audio/studio/sound.ts";
import * as cards from "./clips/cards.ts";
import * as events from "./clips/events.ts";
import * as ui from "./clips/interface.ts";
import { audition, numberEight } from "./clips/number8.ts";
import * as phases from "./clips/phases.ts";
import { MENU } from "./music/menu.ts";
import { PLAY } from "./music/play.ts";
import { recordTune } from "./music/tune.ts";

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
  "card-draw": cards.draw,
  "card-play": cards.play,
  "card-shuffle": cards.shuffle,
  "card-discard": cards.discard,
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
  "phase-number8": audition,
  "event-number8": numberEight,
  "event-skip": events.skip,
  "event-wild": events.wild,
  "event-win": events.win,
  ...Object.fromEntries(TUNES.map(([name, tune]) => [name, () => recordTune(tune)])),
};
