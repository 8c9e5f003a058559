import { hashText, Random, type Seed } from "#engine/random.ts";
import type { Options } from "./options.ts";
import { placeWords } from "./placing.ts";
import { opening, type State } from "./state.ts";

/**
 * Hides the words: in the places given, or by the variant's seed, or else by the table's. Whoever
 * picks the words of a crossword makes sure that they can cross.
 */
export function setup({ variant, words, notes, places }: Options, tableSeed: Seed): State {
  const seed = variant.seed ? hashText(`places ${variant.seed.text}`) : tableSeed;
  const random = new Random({ seed });
  const board = places ?? placeWords(words, variant, random);
  if (!board) throw new RangeError("These words cannot cross");
  return opening(
    variant,
    // The axis is left to chance: if it followed the word's direction, it would give that away.
    board.map((word) => ({ ...word, ...notes?.[word.text], axis: random.pick(["row", "col"]) })),
  );
}
