import { LIST_NAMES } from "../../words/list-names.ts";
import type { GameResult } from "./results.ts";
import type { RecordText } from "./text.ts";

export const KNOWN_LISTS = [...LIST_NAMES, "own", "my-words"] as const;

/** A list that only another release has goes by its stored name. */
export function nameOfList(list: string, t: RecordText): string {
  const known = KNOWN_LISTS.find((each) => each === list);
  return known ? t(`list.${known}`) : list;
}

/** Whatever sets a game apart from the usual one. */
export function marksOf(result: GameResult, t: RecordText): string[] {
  const { practice, mode, difficulty, crossword, seeded } = result;
  return [
    practice && t("mark.practice"),
    mode !== "classic" && t(`mode.${mode}`),
    difficulty !== "normal" && t(`mark.${difficulty}`),
    crossword && t("mark.crossword"),
    seeded && t("mark.seeded"),
  ].filter((mark) => typeof mark === "string");
}
