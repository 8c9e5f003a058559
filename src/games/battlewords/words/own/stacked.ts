import type { Answers, Doubt, SplitList } from "./parsed-list.ts";
import { bareText, caseOf, hasMarker, isOneWord, withoutMarker } from "./trimming.ts";
import {
  hasContent,
  isComment,
  isWordSeries,
  SAMPLE_LINES,
  splitDefinition,
  splitTyped,
} from "./typed.ts";

interface Line {
  readonly line: number;
  readonly text: string;
}

interface Pair {
  readonly word: Line;
  readonly meaning: Line;
  /** The meaning is a phrase, so it cannot be more words to play. */
  readonly sure: boolean;
}

/** Splits a list that has each meaning on the line below its word. Undefined for any other list. */
export function splitStacked(lines: readonly string[], answers: Answers): SplitList | undefined {
  const opening = blocksOf(lines.slice(0, SAMPLE_LINES));
  const sample = opening.flatMap(pairsOf);
  const different = new Set(sample.map(({ word }) => word.text)).size;
  if (different < 2 || sample.length * 2 < opening.flat().length * 0.6) return undefined;
  const phrased = sample.filter(({ sure }) => sure).length * 2 > sample.length;
  const untitled = opening[0]?.length === 1 ? opening.slice(1) : opening;
  const inTwos = untitled.filter(({ length }) => length === 2).length > untitled.length * 0.7;
  if (!phrased && !inTwos) return undefined;

  const found = blocksOf(lines).flatMap(pairsOf);
  const unsure = phrased && inTwos ? undefined : found.find(({ sure }) => !sure);
  const doubt: Doubt | undefined = unsure && {
    question: "secondIsMeaning",
    text: `${unsure.word.text} / ${unsure.meaning.text}`,
    answer: answers.secondIsMeaning ?? true,
  };
  const pairs = found.filter(({ sure }) => sure || doubt?.answer !== false);
  const taken = new Set(pairs.flatMap(({ word, meaning }) => [word.line, meaning.line]));
  const rest = splitTyped(
    lines.map((text, index) => (taken.has(index + 1) ? "" : text)),
    answers,
  );
  const explained = pairs.map(({ word, meaning }) => ({
    ...word,
    meaning: bareText(withoutMarker(meaning.text)),
    hasListMarker: hasMarker(word.text),
  }));
  return {
    items: [...explained, ...rest.items].sort((a, b) => a.line - b.line),
    doubts: doubt ? [doubt, ...rest.doubts] : rest.doubts,
  };
}

/** The blocks of lines between empty ones. A double-spaced list counts as one block. */
function blocksOf(lines: readonly string[]): Line[][] {
  const blocks: Line[][] = [];
  for (const [index, text] of lines.entries()) {
    if (!hasContent(text) || isComment(text)) continue;
    if (blocks.at(-1)?.at(-1)?.line !== index) blocks.push([]);
    blocks.at(-1)?.push({ line: index + 1, text: text.trim() });
  }
  return blocks.every(({ length }) => length === 1) ? [blocks.flat()] : blocks;
}

function pairsOf(block: readonly Line[]): Pair[] {
  const pairs: Pair[] = [];
  for (const [index, word] of block.entries()) {
    const [meaning, next] = [block[index + 1], block[index + 2]];
    if (!meaning || word === pairs.at(-1)?.meaning || !isOneWord(word.text)) continue;
    if (hasMarker(word.text) && hasMarker(meaning.text) && isOneWord(meaning.text)) continue;
    const sure = isPhrase(meaning.text);
    // A capitalised word above a series of words is their heading.
    const synonyms = isWordSeries(meaning.text) && caseOf(word.text) === "lower";
    const synonym = isOneWord(meaning.text) && !(next && isPhrase(next.text));
    if (sure || synonym || synonyms) pairs.push({ word, meaning, sure });
  }
  return pairs;
}

/** Whether a line is a phrase, rather than a series of words or a word with its own meaning. */
function isPhrase(text: string): boolean {
  if (!text.includes(" ") || isOneWord(text) || isWordSeries(text)) return false;
  return !withoutMarker(text).includes("\t") && !isOneWord(splitDefinition(text)?.head ?? "");
}
