import type { Dictionary, PartOfSpeech } from "./wordnet.ts";

/** The regular endings, and the parts of speech that take each. */
const ENDINGS: Readonly<Record<string, readonly PartOfSpeech[]>> = {
  s: ["noun", "verb"],
  es: ["noun", "verb"],
  ed: ["verb"],
  ing: ["verb"],
  er: ["adj"],
  est: ["adj"],
};

const SHORTEST_STEM = 3;

/** Whether the dictionary has this word, and it is not another word plus a regular ending. */
export function isBaseForm(word: string, dictionary: Dictionary): boolean {
  const inflected = Object.entries(ENDINGS).some(([ending, parts]) =>
    stems(word, ending).some((stem) =>
      dictionary.get(stem)?.some(({ part }) => parts.includes(part)),
    ),
  );
  return dictionary.has(word) && !inflected;
}

/** What the word may have been before it took the ending: BAKED, FRIED and FITTED all count. */
function stems(word: string, ending: string): string[] {
  if (!word.endsWith(ending) || word.endsWith("ss")) return [];
  const rest = word.slice(0, -ending.length);
  const respelled = [`${rest}e`, rest.replace(/i$/, "y"), rest.replace(/(.)\1$/, "$1")];
  return (ending === "s" ? [rest] : [rest, ...respelled]).filter(
    (stem) => stem.length >= SHORTEST_STEM,
  );
}
