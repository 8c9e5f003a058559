import type { Random } from "#engine/random.ts";
import type { PlacedWord } from "./board.ts";
import { fits, type Spacing } from "./spacing.ts";

/** Words that move about the board as one. The first starts at row 0, column 0. */
export type Piece = readonly PlacedWord[];

/**
 * Every way in which some of the words can make two crossings, which is what a crossword must
 * have: two words through a third, or failing that, two separate pairs.
 */
export function* twoCrossings(
  words: readonly string[],
  spacing: Spacing,
  random: Random,
): Generator<Piece[]> {
  const pairs = random.shuffle(words.flatMap((text) => pairsOn(text, words)));
  for (const [spine, rib] of pairs) {
    for (const [sameSpine, other] of pairs) {
      const isThird = sameSpine.text === spine.text && other.text !== rib.text;
      if (isThird && fits(other, [spine, rib], spacing)) yield [[spine, rib, other]];
    }
  }
  for (const one of pairs) {
    for (const other of pairs) {
      if (new Set([...one, ...other].map(({ text }) => text)).size === 4) yield [one, other];
    }
  }
}

/** A word laid across, with each other word laid down through each letter that they share. */
function pairsOn(text: string, words: readonly string[]): [PlacedWord, PlacedWord][] {
  const pairs: [PlacedWord, PlacedWord][] = [];
  for (const other of words.filter((word) => word !== text)) {
    for (const [col, letter] of [...text].entries()) {
      for (const [above, same] of [...other].entries()) {
        if (letter !== same) continue;
        pairs.push([
          { text, row: 0, col: 0, direction: "across" },
          { text: other, row: -above, col, direction: "down" },
        ]);
      }
    }
  }
  return pairs;
}
