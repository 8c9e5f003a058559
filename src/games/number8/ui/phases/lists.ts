import {
  CLASSIC_PHASES,
  type Phase,
  QUICK_PHASES,
  STANDARD_PHASES,
  sameList,
} from "../../rules/phases.ts";

const PRESET_NAMES = ["standard", "quick", "classic"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, readonly Phase[]>> = {
  standard: STANDARD_PHASES,
  quick: QUICK_PHASES,
  classic: CLASSIC_PHASES,
};

/** `shared` is the latest list taken from a link. It is kept apart from the player's own. */
export const LIST_NAMES = [...PRESET_NAMES, "own", "shared"] as const;
export type ListName = (typeof LIST_NAMES)[number];

export interface NamedList {
  readonly name: ListName;
  readonly phases: readonly Phase[];
}

export function presetOf(phases: readonly Phase[]): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameList(PRESETS[name], phases));
}
