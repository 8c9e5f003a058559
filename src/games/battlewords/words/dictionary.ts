// A dictionary holds a language's words of four to six letters, inflected ones too, as the board
// spells them. It is several times broader than any list, so it says nothing about a board's words.

import { parseList } from "./lists.ts";

export interface Dictionary {
  readonly has: (spelling: string) => boolean;
}

const STEM_LENGTH = 3;

/** Each line is a stem and its endings: "KEL P PS PIE" holds KELP, KELPS and KELPIE. */
export function makeDictionaryLines(spellings: readonly string[]): string[] {
  const lines = new Map<string, string>();
  for (const spelling of [...new Set(spellings)].sort()) {
    const [stem, ending] = split(spelling);
    lines.set(stem, `${lines.get(stem) ?? stem} ${ending}`);
  }
  return [...lines.values()];
}

/** A line is taken apart only when it is looked in, so that a phone reads the file in no time. */
export function parseDictionary(file: string): Dictionary {
  const lines = new Map(parseList(file).map(split));
  return {
    has(spelling: string): boolean {
      const [stem, ending] = split(spelling);
      return lines.get(stem)?.trim().split(" ").includes(ending) ?? false;
    },
  };
}

function split(text: string): [stem: string, rest: string] {
  return [text.slice(0, STEM_LENGTH), text.slice(STEM_LENGTH)];
}
