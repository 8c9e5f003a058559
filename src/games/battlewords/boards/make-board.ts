import { freshSeed, hashText, Random } from "#engine/random.ts";
import type { Note, Options } from "../rules/options.ts";
import { placeWords } from "../rules/placing.ts";
import { spell, WORD_LENGTHS } from "../rules/spelling.ts";
import type { Variant } from "../rules/variant.ts";
import type { ListEntry } from "../words/lists.ts";
import { maskAnswer } from "../words/mask-answer.ts";

/** Nearly any six real words can cross, so a list that fails this many times gets a plain board. */
const MOST_DRAWS = 200;

/**
 * Draws a standard board from a list with at least two words of each length. For a crossword it
 * draws again until the words can cross.
 */
export function makeBoard(variant: Variant, entries: readonly ListEntry[]): Options {
  const seed = variant.seed ? hashText(`words ${variant.seed.text}`) : freshSeed();
  const random = new Random({ seed });
  const bySpelling = new Map(entries.map((entry) => [spell(entry.word), entry]));
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const words = drawWords([...bySpelling.keys()], random);
    if (variant.crossword && !placeWords(words, variant, new Random({ seed }))) continue;
    const notes = Object.fromEntries(
      words.map((text) => [text, noteOn(bySpelling.get(text) as ListEntry)]),
    );
    return { variant, words, notes };
  }
  return makeBoard({ ...variant, crossword: false }, entries);
}

function noteOn({ word, meaning }: ListEntry): Note {
  return { written: word, meaning, clue: meaning && maskAnswer(meaning, word) };
}

/**
 * Draws six words for a board, from different spellings, at least two of each length.
 * Each word is hashed with a salt, and the lowest hashes are drawn. So the list's order does not
 * matter, and removing a word changes only the seeds that drew it. Existing seed links depend on
 * this exact arithmetic.
 */
function drawWords(spellings: readonly string[], random: Random): string[] {
  const salt = random.below(2 ** 32);
  return [...new Set(WORD_LENGTHS)].flatMap((length) => {
    const candidates = spellings.filter((text) => text.length === length);
    const count = WORD_LENGTHS.filter((each) => each === length).length;
    return lowestHashed(candidates, count, salt);
  });
}

/** Lowest first. Only the few that could be among them are sorted, and not the whole list. */
function lowestHashed(spellings: readonly string[], count: number, salt: number): string[] {
  let lowest: { text: string; hash: number }[] = [];
  for (const text of spellings) {
    const hash = hashWord(text, salt);
    if (hash > (lowest[count - 1]?.hash ?? hash)) continue;
    lowest = [...lowest, { text, hash }]
      .sort((one, other) => one.hash - other.hash || (one.text < other.text ? -1 : 1))
      .slice(0, count);
  }
  return lowest.map(({ text }) => text);
}

/** A multiply-and-shift hash. SHA-256 of thousands of words would keep a phone waiting. */
function hashWord(text: string, salt: number): number {
  let hash = salt;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return hash >>> 0;
}
