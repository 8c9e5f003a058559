import { type Stock, stocksOf } from "../../words/own/fill-up.ts";
import { readList } from "../../words/own/read-list.ts";
import type { Answers, Reading } from "../../words/own/reading.ts";

/** A list as read, with its words counted by length. */
export interface Survey extends Reading {
  readonly stocks: readonly Stock[];
}

export function survey(text: string, answers: Answers): Survey {
  const result = readList(text, answers);
  const reading = result.ok ? result.value : { entries: [], leftOut: [], doubts: [] };
  return { ...reading, stocks: stocksOf(reading.entries) };
}
