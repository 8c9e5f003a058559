import { LIST_NAMES } from "../../words/list-names.ts";
import type { useMenuText } from "../menu/text.ts";
import type { GameResult } from "./results.ts";

type MenuText = ReturnType<typeof useMenuText>;

export const KNOWN_LISTS = [...LIST_NAMES, "own", "my-words"] as const;

/** A list that only another release has goes by its stored name. */
export function nameOfList(list: string, t: MenuText): string {
  const known = KNOWN_LISTS.find((each) => each === list);
  return known ? t(`list.${known}`) : list;
}

/** Whatever sets a game's rules apart from the usual ones. */
export function marksOf(
  { practice, mode, difficulty, crossword }: GameResult,
  t: MenuText,
): string[] {
  return [
    practice && t("tag.practice"),
    mode !== "classic" && t(`mode.${mode}`),
    difficulty !== "normal" && t(`difficulty.${difficulty}`),
    crossword && t("tag.crossword"),
  ].filter((mark) => typeof mark === "string");
}
