import { headerOf, namesColumns } from "./headers.ts";
import { splitAtPartOfSpeech } from "./parts-of-speech.ts";
import type { Answers, Candidate, Cutting, Doubt, Piece } from "./reading.ts";
import { bareText, bareWord, isMarked, isOneWord, trimEnd, withoutMark } from "./trimming.ts";

/** "word - meaning", "word: meaning" or "word = meaning". A bare hyphen may be part of a word. */
const GLOSS = /^([^\t,;|]{1,60}?)(?:\s-+>?|-+\s|[:=–—→]>?)(.*)$/;
const GLOSS_AFTER_HYPHEN = /^(\p{L}+)-(\p{L}+ \p{L}\S* \S.*)$/u;
const GLOSS_IN_BRACKETS = /^([^\s,;|(:=]+) ?\(([^()]{6,})\)\.?$/;
/** What comes between the words of a line, be it only the next one's number. */
const BETWEEN = /[\t,;|/·•]|\s(?=\d{1,3}[.)]\s?\p{L})/u;
const LAST_TWO = /^(?:(\S+) )?(?:and|y|et|&) (\S+)$/i;
/** What a spreadsheet writes for the empty cells at the end of a row. */
const EMPTY_CELLS = new Set("\t,;| ");
const FEWEST_IN_A_RUN = 3;
/** A list's shape is judged by this many lines. */
export const SAMPLE = 200;

/** Cuts up a list that is not a table: a word, a word and its meaning, or many words to a line. */
export function cutTyped(lines: readonly string[], answers: Answers): Cutting {
  const written = lines
    .map((text, index) => ({ text: trimEnd(text.trim(), EMPTY_CELLS), line: index + 1 }))
    .filter(({ text }) => saysSomething(text));
  const listed = written
    .slice(0, SAMPLE)
    .map(({ text }) => text)
    .filter((text) => !isComment(text));
  const spaced = isSpaced(listed);
  const doubt = labelDoubt(listed, answers);
  const pieces = written.flatMap(({ text, line }, index): Piece[] => {
    if (isComment(text) || text.endsWith(":")) return [{ line, text, reason: "heading" }];
    if (index === 0 && namesColumns(Object.values(splitGloss(text) ?? {}))) {
      return [{ line, text, reason: "heading" }];
    }
    if (spaced && (index > 0 || listed.length === 1 || !isSentenceCase(text))) {
      return text.split(/\s+/).flatMap((word) => cutRun(word, line));
    }
    return cutLine(text, line, doubt?.answer ?? false);
  });
  return { pieces, doubts: doubt ? [doubt] : [] };
}

/** A ruled line, or a row of empty cells, does not. */
export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}\uFFFD]/u.test(text);
}

export function isComment(text: string): boolean {
  return /^"?(?:#(?!\d)|\/\/)/.test(text);
}

export function splitGloss(text: string): { head: string; meaning: string } | undefined {
  const rest = withoutMark(bareText(text) === text ? text : unquote(text));
  const parted = splitAtPartOfSpeech(rest);
  if (parted) return { ...parted, meaning: bareText(parted.meaning) };
  const [, head, meaning] =
    GLOSS_IN_BRACKETS.exec(rest) ?? GLOSS_AFTER_HYPHEN.exec(rest) ?? GLOSS.exec(rest) ?? [];
  return head && meaning ? { head: head.trim(), meaning: bareText(meaning) } : undefined;
}

/** A spreadsheet of one column quotes each line that has a comma. */
function unquote(text: string): string {
  return text.startsWith('"') ? bareText(text) : text;
}

/** "Plants: seed, root" labels a run of words, but "glad: happy, merry" explains one. */
function labelDoubt(lines: readonly string[], answers: Answers): Doubt | undefined {
  const glossed = lines.filter((text) => isOneWord(splitGloss(text)?.head ?? ""));
  if (glossed.some(hasPartOfSpeech)) return undefined;
  const [text] = glossed;
  if (!text || !glossed.every((each) => isRun(splitGloss(each)?.meaning ?? ""))) return undefined;
  return { question: "linesAreLabelled", text, answer: answers.linesAreLabelled ?? true };
}

function hasPartOfSpeech(text: string): boolean {
  return splitAtPartOfSpeech(withoutMark(text)) !== undefined;
}

export function isRun(text: string): boolean {
  const parts = cutRun(text, 0);
  return parts.length > 1 && parts.every((part) => isOneWord(part.text));
}

function cutLine(text: string, line: number, labelled: boolean): Piece[] {
  const gloss = splitGloss(text);
  if (!gloss) return cutRun(text, line);

  const { head, meaning } = gloss;
  if ((labelled || !isOneWord(head)) && isRun(meaning)) {
    return [{ line, text: head, reason: "heading" }, ...cutRun(meaning, line)];
  }
  if (headerOf(head) === "word" && headerOf(meaning) === "meaning") {
    return [{ line, text, reason: "heading" }];
  }
  const marked = isMarked(text);
  return [isOneWord(head) ? { line, text: head, meaning, marked } : { line, text, marked }];
}

function cutRun(text: string, line: number): Candidate[] {
  const marked = isMarked(text);
  const parts = text.split(BETWEEN).map((part) => part.trim());
  return parts
    .flatMap((part) => (parts.length > 1 && LAST_TWO.exec(part)?.slice(1)) || part)
    .filter((part) => part && saysSomething(bareWord(part)) && !/^\d+$/.test(part))
    .map((part) => ({ line, text: part, marked }));
}

/** Words with only spaces between them. Sentences differ in being full of short words. */
function isSpaced(lines: readonly string[]): boolean {
  if (lines.some((text) => /[\t,;|]/.test(text) || hasPartOfSpeech(text))) return false;
  const runs = lines.map((text) => text.split(/\s+/)).filter((r) => r.length >= FEWEST_IN_A_RUN);
  const words = runs.flat();
  const long = words.filter((word) => word.length > 3 && isOneWord(word));
  return runs.length * 2 >= lines.length && long.length >= words.length * 0.85;
}

function isSentenceCase(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}
