import { parseMeanings } from "../../../src/games/battlewords/words/list-file.ts";
import { readSource } from "../sources.ts";
import { shortDefinition } from "./definition.ts";
import type { Sense } from "./wordnet.ts";

/** Marks a definition that is not for children. */
export const UNSUITABLE =
  /\b(?:sex\w*|erotic|intercourse|copulat\w*|genital\w*|penis|vagina|testi[cs]\w*|lust(?:ful)?|prostitut\w*|homosexual\w*|obscene|vulgar term|offensive (?:term|name)|slur for|disparaging|derogatory|street names?|narcotic|marijuana|heroin|cocaine|suicide)\b/i;

/** WordNet's topics for animals, things that people make, the body, food, nature and plants. */
const THINGS: readonly number[] = [5, 6, 8, 13, 17, 20];

const OVERRIDES = parseMeanings(readSource("./english/meanings.txt"));

/** What a player is told that a word means. */
export function meaningOf(word: string, senses: readonly Sense[]): string {
  const override = OVERRIDES.get(word);
  if (override) return override;
  const sense = everydaySense(word, senses);
  if (!sense) throw new Error(`WordNet has no suitable sense of "${word}": add it to meanings.txt`);
  return shortDefinition(sense.gloss, word);
}

/** The suitable sense that a player most likely has in mind. */
function everydaySense(word: string, senses: readonly Sense[]): Sense | undefined {
  return senses
    .filter(({ gloss }) => !UNSUITABLE.test(gloss))
    .toSorted((one, other) => likelihood(word, other) - likelihood(word, one))[0];
}

/** Tagged frequency leads. The rest decides among rare words, whose counts are few or none. */
function likelihood(word: string, sense: Sense): number {
  const factors = [
    sense.tagged + 1 / sense.number,
    // A word that stands alone on a board brings a thing to mind before an action.
    THINGS.includes(sense.topic) ? 2 : 1,
    sense.part === "noun" ? 1.1 : 1,
    // Otherwise the definition was written for another word.
    sense.synonyms[0] === word ? 1.5 : 1,
    sense.specialised ? 0.5 : 1,
  ];
  return factors.reduce((product, factor) => product * factor);
}
