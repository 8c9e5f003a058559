import type { Text } from "../../text/text.ts";
import { LIST_NAMES } from "../../words/lists.ts";
import type { GameResult } from "./results.ts";

export const KNOWN_LISTS = [...LIST_NAMES, "own", "my-words"] as const;

/** A list that this release does not know is shown by its stored name. */
export function nameOfList(list: string, t: Text): string {
  const known = KNOWN_LISTS.find((each) => each === list);
  return known ? t(`menu.list.${known}`) : list;
}

/** Whatever sets a game's rules apart from the usual ones. */
export function tagsOf({ practice, mode, difficulty, crossword }: GameResult, t: Text): string[] {
  return [
    practice && t("menu.tag.practice"),
    mode !== "classic" && t("menu.tag.tooEasy"),
    difficulty !== "normal" && t(`menu.difficulty.${difficulty}`),
    crossword && t("menu.tag.crossword"),
  ].filter((tag) => typeof tag === "string");
}
