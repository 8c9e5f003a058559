import { tidyName } from "#engine/name.ts";
import { columnKindOf, couldBeHeader, namesColumns } from "./column-names.ts";
import { LONGEST_TITLE } from "./own-list.ts";
import {
  type Answers,
  type Candidate,
  type Doubt,
  type Item,
  isCandidate,
  type SplitList,
} from "./parsed-list.ts";
import { bareText, bareWord, caseOf, isOneWord, withoutMarker } from "./trimming.ts";

/** The first line is compared with this many of those after it. */
const LINES_COMPARED = 50;

/** No more lines than this come before a list's first word. */
const MOST_ABOVE = 3;

/** Tells a list's title, and the headings within it, from its words. */
export function markHeadings({ items, doubts }: SplitList, answers: Answers): SplitList {
  const candidates = items.filter(isCandidate);
  const start = startOf(candidates);
  const first = candidates[start];
  if (!first) return { items, doubts };

  const rest = candidates.slice(start + 1, start + LINES_COMPARED);
  const numbered = mostly(rest, ({ hasListMarker }) => hasListMarker);
  const groups: Groups = numbered ? { headings: [] } : findGroups(items, first, answers);
  const [heading] = groups.headings;
  const headsGroup =
    heading && first === items[0] && !first.meaning && caseOf(first.text) === caseOf(heading.text);
  const likely = headsGroup || isLikelyTitle(first, rest);
  const answer = likely !== undefined && (answers.firstIsTitle ?? likely);

  function isHeading(item: Candidate, index: number): boolean {
    if (index === start) return answer;
    const [before, after] = [candidates[index - 1], candidates[index + 1]];
    if (item.hasListMarker || !after || after.line === item.line) return false;
    if (index < start) return isOneWord(item.text) ? answer : start <= MOST_ABOVE && !item.meaning;
    return numbered && after.hasListMarker && item.line !== before?.line;
  }

  const headings = new Set<Item>([...candidates.filter(isHeading), ...groups.headings]);
  const doubt = { question: "firstIsTitle", text: first.text, answer } as const;
  // The question about the groups covers the first group's heading too.
  const asked = likely !== undefined && !(headsGroup && groups.doubt && answer);
  return {
    items: items.map((item) =>
      headings.has(item) ? { line: item.line, text: item.text, reason: "heading" } : item,
    ),
    doubts: [...(asked ? [doubt] : []), ...(groups.doubt ? [groups.doubt] : []), ...doubts],
  };
}

/** The index of a single column's header, if there is one, or else of the first word. */
function startOf(candidates: readonly Candidate[]): number {
  const header = candidates.slice(0, MOST_ABOVE).findIndex((each, index) => {
    const next = candidates[index + 1];
    if (each.hasListMarker || each.meaning || columnKindOf(each.text) !== "word" || !next)
      return false;
    const style = caseOf(each.text);
    const standsOut = style === "capitalised" || (style === "upper" && caseOf(next.text) !== style);
    return standsOut && next.line !== each.line;
  });
  return header >= 0 ? header : candidates.findIndex(({ text }) => isOneWord(text));
}

/** The heading that a list opens with, unless it only names the columns. */
export function titleOf([first]: readonly Item[]): string | undefined {
  if (!first || isCandidate(first) || first.reason !== "heading") return undefined;
  const parts = first.text.split(/[,:=–—-]/).map((part) => part.trim());
  if (parts.some(columnKindOf) || namesColumns(parts)) return undefined;
  const title = bareText(withoutMarker(first.text.replace(/^[#/]+|:$|\uFFFD/g, "").trim()));
  return tidyName(title).slice(0, LONGEST_TITLE) || undefined;
}

/** Whether a first line such as "Plants" is a title. Undefined if it looks like the rest. */
function isLikelyTitle(first: Candidate, rest: readonly Candidate[]): boolean | undefined {
  const [second, third] = rest;
  if (!second || !third || first.hasListMarker || second.line === first.line) return undefined;
  const style = caseOf(first.text);
  const styled = style !== "lower" && mostly(rest, ({ text }) => caseOf(text) !== style);
  if (first.meaning) {
    // It may be a header that is only partly known, such as "Plant, Meaning".
    if (couldBeHeader(first.meaning)) return true;
    if (couldBeHeader(first.text)) return styled || isOneWord(first.meaning);
    if (style !== "lower" && mostly(rest, ({ meaning }) => !meaning)) return true;
    return styled ? caseOf(first.meaning) !== "lower" : undefined;
  }

  if (columnKindOf(first.text) === "word" || mostly(rest, ({ hasListMarker }) => hasListMarker))
    return true;
  if (mostly(rest, ({ meaning }) => meaning !== undefined)) return style !== "lower";
  const apart = second.line - first.line > Math.max(1, third.line - second.line);
  const aboveSeries = second.line === third.line;
  if (apart || aboveSeries) return styled || style === "capitalised";
  // Phones capitalise whatever is typed first.
  return styled ? style === "upper" : undefined;
}

function mostly(candidates: readonly Candidate[], test: (each: Candidate) => boolean): boolean {
  return candidates.filter(test).length >= candidates.length * 0.7;
}

interface Groups {
  /** The lines after the first that head a group of words. */
  readonly headings: readonly Candidate[];
  readonly doubt?: Doubt;
}

/**
 * A line is a group's heading if it follows a gap and looks unlike the word below it. If only one
 * of those is true, the list's author is asked.
 */
function findGroups(items: readonly Item[], first: Candidate, answers: Answers): Groups {
  const list = items.slice(items.indexOf(first));
  const gaps = list.map(({ line }, index) => line - (list[index - 1]?.line ?? line));
  const spacing = gaps.reduce((least, gap) => (gap > 0 ? Math.min(least, gap) : least), Infinity);
  const followsGap = (index: number): boolean => (gaps[index] ?? 0) > spacing;
  const openers = list.flatMap((item, index) => {
    const [before, after] = [list[index - 1], list[index + 1]];
    if (index < 2 || !before || !isCandidate(before) || before.line === item.line) return [];
    if (!isCandidate(item) || item.hasListMarker || item.meaning) return [];
    if (!after || !isCandidate(after) || after.line === item.line) return [];
    // A heading may have a gap below it as well.
    const apart = followsGap(index) && (!followsGap(index - 1) || before.meaning !== undefined);
    const unlike = differsFromNext(item, after);
    const likeFirst = unlike && caseOf(item.text) === caseOf(first.text) && headsList(list);
    const titled = caseOf(item.text) === "capitalised" || likeFirst;
    return apart || likeFirst ? [{ item, sure: apart && unlike && titled }] : [];
  });

  const sure = openers.filter((each) => each.sure).map(({ item }) => item);
  const unsure = openers.map(({ item }) => item).filter(({ text }) => isOneWord(text));
  if (sure.length > 0 || !unsure[0]) return { headings: sure };
  // Groups are mostly named in the plural, in all three languages.
  const plural = [first, ...unsure].every(({ text }) => /[sx]$/i.test(bareWord(text)));
  const answer = answers.groupsHaveHeadings ?? plural;
  const doubt = { question: "groupsHaveHeadings", text: unsure[0].text, answer } as const;
  return { headings: answer ? unsure : [], doubt };
}

function headsList([first, second]: readonly Item[]): boolean {
  if (!first || !second || !isCandidate(first) || !isCandidate(second)) return false;
  return !first.meaning && differsFromNext(first, second);
}

function differsFromNext(item: Candidate, below: Candidate): boolean {
  const style = caseOf(item.text);
  return style !== "lower" && (below.meaning !== undefined || caseOf(below.text) !== style);
}
