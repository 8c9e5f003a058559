import { type Answers, type Candidate, type Doubt, isCandidate, type Piece } from "./reading.ts";
import { bareWord, caseOf, isOneWord } from "./trimming.ts";

export interface Groups {
  /** The lines after the first that head a group of words. */
  readonly headings: readonly Candidate[];
  readonly doubt?: Doubt;
}

/**
 * A line heads a group if it follows a gap and looks unlike the word below it. With only one of
 * those signs, the author is asked.
 */
export function findGroups(pieces: readonly Piece[], first: Candidate, answers: Answers): Groups {
  const list = pieces.slice(pieces.indexOf(first));
  const gaps = list.map(({ line }, index) => line - (list[index - 1]?.line ?? line));
  const spacing = gaps.reduce((least, gap) => (gap > 0 ? Math.min(least, gap) : least), Infinity);
  const followsGap = (index: number): boolean => (gaps[index] ?? 0) > spacing;
  const openers = list.flatMap((piece, index) => {
    const [before, after] = [list[index - 1], list[index + 1]];
    if (index < 2 || !before || !isCandidate(before) || before.line === piece.line) return [];
    if (!isCandidate(piece) || piece.marked || piece.meaning) return [];
    if (!after || !isCandidate(after) || after.line === piece.line) return [];
    // A heading may have a gap below it as well.
    const apart = followsGap(index) && (!followsGap(index - 1) || before.meaning !== undefined);
    const unlike = standsOut(piece, after);
    const likeFirst = unlike && caseOf(piece.text) === caseOf(first.text) && headsList(list);
    const titled = caseOf(piece.text) === "capitalised" || likeFirst;
    return apart || likeFirst ? [{ piece, sure: apart && unlike && titled }] : [];
  });

  const sure = openers.filter((each) => each.sure).map(({ piece }) => piece);
  const unsure = openers.map(({ piece }) => piece).filter(({ text }) => isOneWord(text));
  if (sure.length > 0 || !unsure[0]) return { headings: sure };
  // Groups are mostly named in the plural, in all three languages.
  const plural = [first, ...unsure].every(({ text }) => /[sx]$/i.test(bareWord(text)));
  const answer = answers.groupsHaveHeadings ?? plural;
  const doubt = { question: "groupsHaveHeadings", text: unsure[0].text, answer } as const;
  return { headings: answer ? unsure : [], doubt };
}

function headsList([first, second]: readonly Piece[]): boolean {
  if (!first || !second || !isCandidate(first) || !isCandidate(second)) return false;
  return !first.meaning && standsOut(first, second);
}

function standsOut(piece: Candidate, below: Candidate): boolean {
  const style = caseOf(piece.text);
  return style !== "lower" && (below.meaning !== undefined || caseOf(below.text) !== style);
}
