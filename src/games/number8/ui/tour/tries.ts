import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { useObservable } from "#web/state/observable.ts";
import type { Try } from "../../tour/progress.ts";

/** Any stop and any star is kept, since another release may have different ones. */
const storedTry = z.object({
  table: z.string(),
  stop: z.string(),
  at: z.int().check(z.gte(0)),
  stars: z.readonly(z.array(z.string())),
});

/** One entry for each finished game of the tour, under its table's ID. Progress follows from these. */
export const tourTries = defineSettingGroup("number8:tour", storedTry);

/** A game that was copied to another device may be finished on both, with different stars. */
export function mergeTries(ours: Try, theirs: Try): Try {
  return { ...ours, stars: [...new Set([...ours.stars, ...theirs.stars])] };
}

/** Every star ever earned. It needs none of the stops, so the main menu need not load them. */
export function useStarCount(): number {
  const tries = useObservable(tourTries);
  return new Set(tries.flatMap(({ stop, stars }) => stars.map((star) => `${stop} ${star}`))).size;
}
