import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { useObservable } from "#web/state/observable.ts";
import { anyPhase, phaseList } from "../../rules/options.ts";
import {
  CLASSIC_PHASES,
  type Phase,
  QUICK_PHASES,
  STANDARD_PHASES,
  sameList,
} from "../../rules/phases.ts";

const PRESET_NAMES = ["standard", "quick", "classic"] as const;
type PresetName = (typeof PRESET_NAMES)[number];

const PRESETS: Readonly<Record<PresetName, readonly Phase[]>> = {
  standard: STANDARD_PHASES,
  quick: QUICK_PHASES,
  classic: CLASSIC_PHASES,
};

/** `shared` is the latest list taken from a link. It is kept apart from the player's own. */
const LIST_NAMES = [...PRESET_NAMES, "own", "shared"] as const;
export type ListName = (typeof LIST_NAMES)[number];

interface NamedList {
  readonly name: ListName;
  readonly phases: readonly Phase[];
}

export function presetOf(phases: readonly Phase[]): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameList(PRESETS[name], phases));
}

export const savedLists = defineSetting(
  "number8:phases",
  z.object({
    chosen: z.enum(LIST_NAMES),
    own: z.optional(phaseList),
    shared: z.optional(phaseList),
  }),
  { chosen: "standard" },
);

/** The editor as it was left, impossible phases and all. Undefined once its list is saved. */
export const unsavedPhases = defineSetting(
  "number8:unsaved-phases",
  z.optional(z.array(anyPhase)),
  undefined,
);

/** The lists that this device has to choose from, and the one for the next game. */
export function useLists(): { readonly lists: NamedList[]; readonly chosen: NamedList } {
  const { chosen, ...stored } = useObservable(savedLists);
  const lists = LIST_NAMES.flatMap((name) => {
    const phases = { ...PRESETS, ...stored }[name];
    return phases ? [{ name, phases }] : [];
  });
  const standard: NamedList = { name: "standard", phases: STANDARD_PHASES };
  return { lists, chosen: lists.find(({ name }) => name === chosen) ?? standard };
}

export function chooseList(chosen: ListName): void {
  savedLists.set({ ...savedLists.get(), chosen });
}

export function chooseOwn(own: readonly Phase[]): void {
  savedLists.set({ ...savedLists.get(), chosen: "own", own });
}

export function chooseShared(shared: readonly Phase[]): void {
  const preset = presetOf(shared);
  if (preset) chooseList(preset);
  else savedLists.set({ ...savedLists.get(), chosen: "shared", shared });
}
