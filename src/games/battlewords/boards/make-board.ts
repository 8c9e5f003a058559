import { freshSeed, hashText, Random } from "#engine/random.ts";
import type { Note, Options } from "../rules/options.ts";
import { placeWords } from "../rules/placing.ts";
import { spell } from "../rules/spelling.ts";
import type { Variant } from "../rules/variant.ts";
import type { Entry } from "../words/entry.ts";
import { maskAnswer } from "../words/mask-answer.ts";
import { drawWords } from "./drawing.ts";

/** Nearly any six real words can cross, so a list that fails this often has too few that do. */
const MOST_DRAWS = 200;

/**
 * The options of a game, drawn from a list with at least two words of each length. Words that
 * cannot cross are drawn again for a crossword, and there is no board if none are found that can.
 */
export function makeBoard(variant: Variant, entries: readonly Entry[]): Options | undefined {
  const seed = variant.seed ? hashText(`words ${variant.seed.text}`) : freshSeed();
  const random = new Random({ seed });
  const bySpelling = new Map(entries.map((entry) => [spell(entry.word), entry]));
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const words = drawWords([...bySpelling.keys()], random);
    if (variant.crossword && !placeWords(words, variant, new Random({ seed }))) continue;
    const drawn = [...bySpelling].filter(([text]) => words.includes(text));
    const notes = Object.fromEntries(drawn.map(([text, entry]) => [text, noteOn(entry)]));
    return { variant, words, notes };
  }
  return undefined;
}

function noteOn({ word, meaning }: Entry): Note {
  return { written: word, meaning, clue: meaning && maskAnswer(meaning, word) };
}
