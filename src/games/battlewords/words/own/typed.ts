import { columnKindOf, namesColumns } from "./column-names.ts";
import type { Answers, Candidate, Doubt, Item, SplitList } from "./parsed-list.ts";
import {
  bareText,
  bareWord,
  hasMarker,
  isOneWord,
  splitAtPartOfSpeech,
  trimEnd,
  withoutMarker,
} from "./trimming.ts";

/** "word - meaning", "word: meaning" or "word = meaning". A bare hyphen may be part of a word. */
const DEFINITION = /^([^\t,;|]{1,60}?)(?:\s-+>?|-+\s|[:=–—→]>?)(.*)$/;
const DEFINITION_AFTER_HYPHEN = /^(\p{L}+)-(\p{L}+ \p{L}\S* \S.*)$/u;
const DEFINITION_IN_BRACKETS = /^([^\s,;|(:=]+) ?\(([^()]{6,})\)\.?$/;
/** What separates the words on one line. In "1. seed 2. root" it is the space before a number. */
const SEPARATOR = /[\t,;|/·•]|\s(?=\d{1,3}[.)]\s?\p{L})/u;
const LAST_TWO = /^(?:(\S+) )?(?:and|y|et|&) (\S+)$/i;
/** What a spreadsheet writes for the empty cells at the end of a row. */
const EMPTY_CELLS = new Set("\t,;| ");
const FEWEST_IN_A_SERIES = 3;
/** A list's shape is judged by this many lines. */
export const SAMPLE_LINES = 200;

/** Splits a plain list, where a line has a word, a word and its meaning, or many words. */
export function splitTyped(lines: readonly string[], answers: Answers): SplitList {
  const written = lines
    .map((text, index) => ({ text: trimEnd(text.trim(), EMPTY_CELLS), line: index + 1 }))
    .filter(({ text }) => hasContent(text));
  const listed = written
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => text)
    .filter((text) => !isComment(text));
  const spaced = isSpaced(listed);
  const doubt = labelDoubt(listed, answers);
  const items = written.flatMap(({ text, line }, index): Item[] => {
    if (isComment(text) || text.endsWith(":")) return [{ line, text, reason: "heading" }];
    if (index === 0 && namesColumns(Object.values(splitDefinition(text) ?? {}))) {
      return [{ line, text, reason: "heading" }];
    }
    if (spaced && (index > 0 || listed.length === 1 || !isSentenceCase(text))) {
      return text.split(/\s+/).flatMap((word) => splitSeries(word, line));
    }
    return splitLine(text, line, doubt?.answer ?? false);
  });
  return { items, doubts: doubt ? [doubt] : [] };
}

/** False for a ruled line or a row of empty cells. */
export function hasContent(text: string): boolean {
  return /[\p{L}\p{N}\uFFFD]/u.test(text);
}

export function isComment(text: string): boolean {
  return /^"?(?:#(?!\d)|\/\/)/.test(text);
}

export function splitDefinition(text: string): { head: string; meaning: string } | undefined {
  const rest = withoutMarker(bareText(text) === text ? text : unquote(text));
  const parted = splitAtPartOfSpeech(rest);
  if (parted) return { ...parted, meaning: bareText(parted.meaning) };
  const [, head, meaning] =
    DEFINITION_IN_BRACKETS.exec(rest) ??
    DEFINITION_AFTER_HYPHEN.exec(rest) ??
    DEFINITION.exec(rest) ??
    [];
  return head && meaning ? { head: head.trim(), meaning: bareText(meaning) } : undefined;
}

/** A spreadsheet of one column quotes each line that has a comma. */
function unquote(text: string): string {
  return text.startsWith('"') ? bareText(text) : text;
}

/** "Plants: seed, root" labels a series of words, but "glad: happy, merry" defines a word. */
function labelDoubt(lines: readonly string[], answers: Answers): Doubt | undefined {
  const definitions = lines.filter((text) => isOneWord(splitDefinition(text)?.head ?? ""));
  if (definitions.some(hasPartOfSpeech)) return undefined;
  const [text] = definitions;
  if (!text || !definitions.every((each) => isWordSeries(splitDefinition(each)?.meaning ?? "")))
    return undefined;
  return { question: "linesAreLabelled", text, answer: answers.linesAreLabelled ?? true };
}

function hasPartOfSpeech(text: string): boolean {
  return splitAtPartOfSpeech(withoutMarker(text)) !== undefined;
}

export function isWordSeries(text: string): boolean {
  const parts = splitSeries(text, 0);
  return parts.length > 1 && parts.every((part) => isOneWord(part.text));
}

function splitLine(text: string, line: number, labelled: boolean): Item[] {
  const definition = splitDefinition(text);
  if (!definition) return splitSeries(text, line);

  const { head, meaning } = definition;
  if ((labelled || !isOneWord(head)) && isWordSeries(meaning)) {
    return [{ line, text: head, reason: "heading" }, ...splitSeries(meaning, line)];
  }
  if (columnKindOf(head) === "word" && columnKindOf(meaning) === "meaning") {
    return [{ line, text, reason: "heading" }];
  }
  const hasListMarker = hasMarker(text);
  return [
    isOneWord(head) ? { line, text: head, meaning, hasListMarker } : { line, text, hasListMarker },
  ];
}

function splitSeries(text: string, line: number): Candidate[] {
  const hasListMarker = hasMarker(text);
  const parts = text.split(SEPARATOR).map((part) => part.trim());
  return parts
    .flatMap((part) => (parts.length > 1 && LAST_TWO.exec(part)?.slice(1)) || part)
    .filter((part) => part && hasContent(bareWord(part)) && !/^\d+$/.test(part))
    .map((part) => ({ line, text: part, hasListMarker }));
}

/** Whether only spaces separate the words. Sentences differ in having many short words. */
function isSpaced(lines: readonly string[]): boolean {
  if (lines.some((text) => /[\t,;|]/.test(text) || hasPartOfSpeech(text))) return false;
  const runs = lines.map((text) => text.split(/\s+/)).filter((r) => r.length >= FEWEST_IN_A_SERIES);
  const words = runs.flat();
  const long = words.filter((word) => word.length > 3 && isOneWord(word));
  return runs.length * 2 >= lines.length && long.length >= words.length * 0.85;
}

function isSentenceCase(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}
