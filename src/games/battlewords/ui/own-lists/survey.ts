import { groupByLength, type WordsOfLength } from "../../words/own/own-list.ts";
import type { Answers, ParsedList } from "../../words/own/parsed-list.ts";
import { readList } from "../../words/own/read-list.ts";

/** A list as read, with its words counted by length. */
export interface Survey extends ParsedList {
  readonly stocks: readonly WordsOfLength[];
}

export function survey(text: string, answers: Answers): Survey {
  const result = readList(text, answers);
  const reading = result.ok ? result.value : { entries: [], leftOut: [], doubts: [] };
  return { ...reading, stocks: groupByLength(reading.entries) };
}
