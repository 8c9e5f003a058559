import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { isPlayable, spell, WORD_LENGTHS } from "../../rules/spelling.ts";
import type { ListEntry } from "../lists.ts";
import { markHeadings, titleOf } from "./headings.ts";
import {
  type Answers,
  type Item,
  isCandidate,
  type LeftOut,
  type ParsedList,
  type Reason,
} from "./parsed-list.ts";
import { splitStacked } from "./stacked.ts";
import { splitTable } from "./table.ts";
import { bareWord } from "./trimming.ts";
import { splitTyped } from "./typed.ts";

export const MOST_BYTES = 1024 * 1024;

export type ListFault = "too-big" | "not-text";

/** Matches the start of a PDF, RTF or zipped Office file, or a null character anywhere. */
const NOT_TEXT = /^(?:%PDF-|\{\\rtf|PK\p{Cc})|\0/u;
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Excel's `sep=` line, and the Markdown code fence that chat apps put around a table. */
const WRAPPING = /^(?:"?sep=."?|```\w*)$/gm;
/** Invisible characters, except the joiner that holds an emoji together. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Format}/gu;

/** Parses a teacher's list, as typed, pasted or saved: its words, and why the rest was left out. */
export function readList(
  text: string,
  answers: Answers = {},
): Result<ParsedList, Refusal<ListFault>> {
  const fault = faultOf(text);
  if (fault) return refuse(fault);
  const lines = linesOf(text);
  const split =
    splitStacked(lines, answers) ?? splitTable(lines, answers) ?? splitTyped(lines, answers);
  const { items, doubts } = markHeadings(split, answers);
  return accept({ title: titleOf(items), ...checkWords(items), doubts });
}

export function faultOf(text: string): ListFault | undefined {
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    return "too-big";
  }
  return NOT_TEXT.test(text) ? "not-text" : undefined;
}

/** Also removes the invisible characters and unusual spaces that are copied from web pages. */
function linesOf(text: string): string[] {
  return text
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(/\p{Space_Separator}/gu, " ")
    .replace(/ {3,}/g, "  ")
    .replace(WRAPPING, "")
    .split(LINE_END);
}

function checkWords(items: readonly Item[]): Pick<ParsedList, "entries" | "leftOut"> {
  const entries = new Map<string, ListEntry>();
  const leftOut: LeftOut[] = [];
  for (const item of items) {
    if (!isCandidate(item)) {
      leftOut.push(item);
      continue;
    }
    const word = bareWord(item.text).toLowerCase().normalize("NFKC");
    const spelling = spell(word);
    const earlier = entries.get(spelling);
    const reason = earlier ? "repeat" : whyUnplayable(spelling);
    if (reason) leftOut.push({ line: item.line, text: item.text, reason });
    if (reason && !earlier) continue;
    const meaning = earlier?.meaning ?? item.meaning;
    entries.set(spelling, { word: earlier?.word ?? word, ...(meaning && { meaning }) });
  }
  return { entries: [...entries.values()], leftOut };
}

function whyUnplayable(spelling: string): Reason | undefined {
  if (isPlayable(spelling)) return undefined;
  if (spelling.includes("\uFFFD")) return "garbled";
  if (/\s/.test(spelling)) return "phrase";
  if (/[^A-ZÑ]/.test(spelling)) return "not-letters";
  return spelling.length < Math.min(...WORD_LENGTHS) ? "too-short" : "too-long";
}
