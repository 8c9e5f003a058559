import { groupByLength, type WordsOfLength } from "../../words/own/own-list.ts";
import type { Answers, ParsedList } from "../../words/own/parsed-list.ts";
import { readList } from "../../words/own/read-list.ts";

/** A list as read, with its words counted by length. */
export interface TextAnalysis extends ParsedList {
  readonly byLength: readonly WordsOfLength[];
}

export function analyseText(text: string, answers: Answers): TextAnalysis {
  const result = readList(text, answers);
  const parsed = result.ok ? result.value : { entries: [], leftOut: [], doubts: [] };
  return { ...parsed, byLength: groupByLength(parsed.entries) };
}
