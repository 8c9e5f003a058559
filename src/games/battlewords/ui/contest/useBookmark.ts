import { useEffect } from "react";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { useLanguage } from "#web/text/language.ts";
import type { View } from "../../rules/view.ts";
import { pathOf } from "./address.ts";
import type { OpenAttempt } from "./useAttempt.ts";

/** Has the home page offer the game from its first reveal until its end. */
export function useBookmark({ contest }: OpenAttempt, label: string, view?: View): void {
  const path = pathOf(contest);
  const language = useLanguage();
  const clock = view?.clock.kind;
  const isOver = view?.ending !== undefined;
  useEffect(() => {
    if (isOver) bookmarks.set(path, undefined);
    else if (clock === "running")
      bookmarks.set(path, { game: "battlewords", path, label, language, markedAt: Date.now() });
  }, [path, label, language, clock, isOver]);
}
