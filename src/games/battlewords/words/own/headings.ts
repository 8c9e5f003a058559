import { couldBeHeader, headerOf } from "./headers.ts";
import { LONGEST_TITLE } from "./own-list.ts";
import { type Answers, type Candidate, type Cutting, isCandidate, type Piece } from "./reading.ts";
import { bareText, bareWord, isOneWord, withoutMark } from "./trimming.ts";

/** The first line is compared with this many of those after it. */
const SAMPLE = 50;

/** Tells a list's title, and the headings within it, from its words. */
export function markHeadings({ pieces, doubts }: Cutting, answers: Answers): Cutting {
  const start = pieces.findIndex((piece) => isCandidate(piece) && isOneWord(piece.text));
  const first = pieces[start];
  if (!first || !isCandidate(first)) return { pieces, doubts };

  const rest = pieces.slice(start + 1, start + SAMPLE).filter(isCandidate);
  const likely = isLikelyTitle(first, rest);
  const answer = likely !== undefined && (answers.firstIsTitle ?? likely);
  const numbered = rest.filter(({ marked }) => marked).length * 2 > rest.length;

  function isHeading(piece: Candidate, index: number): boolean {
    if (index === start) return answer;
    if (piece.marked || piece.meaning) return false;
    if (index < start) return piece.line !== first?.line;
    const next = pieces[index + 1];
    return numbered && next !== undefined && isCandidate(next) && next.marked;
  }

  return {
    pieces: pieces.map(
      (piece, index): Piece =>
        isCandidate(piece) && isHeading(piece, index)
          ? { line: piece.line, text: piece.text, reason: "heading" }
          : piece,
    ),
    doubts:
      likely === undefined
        ? doubts
        : [{ question: "firstIsTitle", text: first.text, answer }, ...doubts],
  };
}

/** The heading that a list opens with, unless it only names the columns. */
export function titleOf([first]: readonly Piece[]): string | undefined {
  if (!first || isCandidate(first) || first.reason !== "heading") return undefined;
  if (first.text.split(/[,:-]/).some((part) => headerOf(part.trim()))) return undefined;
  const title = bareText(withoutMark(first.text.replace(/^[#/]+|:$|\uFFFD/g, "").trim()));
  return title.slice(0, LONGEST_TITLE) || undefined;
}

/** "Plants" may be a title or a word. Gives nothing if it stands out in no way from the rest. */
function isLikelyTitle(first: Candidate, rest: readonly Candidate[]): boolean | undefined {
  const [second, third] = rest;
  if (!second || !third || first.marked || second.line === first.line) return undefined;
  const usually = (test: (other: Candidate) => boolean): boolean =>
    rest.filter(test).length >= rest.length * 0.8;
  const style = caseOf(first.text);
  const styled = style !== "lower" && usually(({ text }) => caseOf(text) !== style);
  if (first.meaning) {
    // It may be a header that is only partly known, such as "Plant, Meaning".
    if (couldBeHeader(first.meaning)) return true;
    if (couldBeHeader(first.text)) return styled || isOneWord(first.meaning);
    return styled ? caseOf(first.meaning) !== "lower" : undefined;
  }

  if (headerOf(first.text) === "word" || usually(({ marked }) => marked)) return true;
  if (usually(({ meaning }) => meaning !== undefined)) return style !== "lower";
  const apart = second.line - first.line > Math.max(1, third.line - second.line);
  const aboveRuns = second.line === third.line;
  if (apart || aboveRuns) return styled || style === "capitalised";
  // Phones capitalise whatever is typed first.
  return styled ? style === "upper" : undefined;
}

function caseOf(text: string): "lower" | "upper" | "capitalised" {
  const word = bareWord(text);
  if (word === word.toLowerCase()) return "lower";
  return word === word.toUpperCase() ? "upper" : "capitalised";
}
