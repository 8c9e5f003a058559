import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { isPlayable, spell, WORD_LENGTHS } from "../../rules/spelling.ts";
import type { Entry } from "../entry.ts";
import { markHeadings, titleOf } from "./headings.ts";
import {
  type Answers,
  isCandidate,
  type LeftOut,
  type Piece,
  type Reading,
  type Reason,
} from "./reading.ts";
import { cutStacked } from "./stacked.ts";
import { cutTable } from "./table.ts";
import { bareWord } from "./trimming.ts";
import { cutTyped } from "./typed.ts";

export const MOST_BYTES = 1024 * 1024;

export type ListFault = "too-big" | "not-text";

/** How PDF, RTF and zipped Office files begin, and a character that no text has. */
const NOT_TEXT = /^(?:%PDF-|\{\\rtf|PK\p{Cc})|\0/u;
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Excel's note of its separator, and the fence that a chat puts around a table. */
const WRAPPING = /^(?:"?sep=."?|```\w*)$/gm;
/** All but the joiner that holds an emoji together. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Format}/gu;

/** A teacher's list, as typed, pasted or saved: its words, and why the rest was left out. */
export function readList(text: string, answers: Answers = {}): Result<Reading, Refusal<ListFault>> {
  const fault = faultOf(text);
  if (fault) return refuse(fault);
  const lines = linesOf(text);
  const cutting =
    cutStacked(lines, answers) ?? cutTable(lines, answers) ?? cutTyped(lines, answers);
  const { pieces, doubts } = markHeadings(cutting, answers);
  return accept({ title: titleOf(pieces), ...sift(pieces), doubts });
}

export function faultOf(text: string): ListFault | undefined {
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    return "too-big";
  }
  return NOT_TEXT.test(text) ? "not-text" : undefined;
}

/** Without the invisible characters and odd spaces that come along from web pages. */
function linesOf(text: string): string[] {
  return text
    .normalize("NFC")
    .replace(INVISIBLE, "")
    .replace(/\p{Space_Separator}/gu, " ")
    .replace(/ {3,}/g, "  ")
    .replace(WRAPPING, "")
    .split(LINE_END);
}

function sift(pieces: readonly Piece[]): Pick<Reading, "entries" | "leftOut"> {
  const entries = new Map<string, Entry>();
  const leftOut: LeftOut[] = [];
  for (const piece of pieces) {
    if (!isCandidate(piece)) {
      leftOut.push(piece);
      continue;
    }
    const word = bareWord(piece.text).toLowerCase().normalize("NFKC");
    const spelling = spell(word);
    const earlier = entries.get(spelling);
    const reason = earlier ? "repeat" : flawOf(spelling);
    if (reason) leftOut.push({ line: piece.line, text: piece.text, reason });
    if (reason && !earlier) continue;
    const meaning = earlier?.meaning ?? piece.meaning;
    entries.set(spelling, { word: earlier?.word ?? word, ...(meaning && { meaning }) });
  }
  return { entries: [...entries.values()], leftOut };
}

function flawOf(spelling: string): Reason | undefined {
  if (isPlayable(spelling)) return undefined;
  if (spelling.includes("\uFFFD")) return "garbled";
  if (/\s/.test(spelling)) return "phrase";
  if (/[^A-ZÑ]/.test(spelling)) return "not-letters";
  return spelling.length < Math.min(...WORD_LENGTHS) ? "too-short" : "too-long";
}
