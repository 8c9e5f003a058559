import type { Random } from "#engine/random.ts";
import type { Entry } from "../entry.ts";
import { fillersFor, stocksOf } from "./fill-up.ts";

/** The list in play is stored, and read for every board. */
export const MOST_IN_PLAY = 5000;

/** A list that fills a board, thinned evenly if it is huge. It still fills a board. */
export function sampleOf(list: readonly Entry[], random: Random): Entry[] {
  const stride = Math.ceil(list.length / MOST_IN_PLAY);
  const offset = random.below(stride);
  const sample = list.filter((_, index) => index % stride === offset);
  return [...sample, ...fillersFor(stocksOf(sample), list)];
}
