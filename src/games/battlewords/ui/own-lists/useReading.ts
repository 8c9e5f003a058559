import { useDeferredValue } from "react";
import { tidyName } from "#engine/name.ts";
import { useText } from "../../text/text.ts";
import type { Entry } from "../../words/lists.ts";
import { countLacking, fillersFor, type OwnList } from "../../words/own/own-list.ts";
import type { SavedList } from "./saved-lists.ts";
import type { Survey } from "./survey.ts";
import { useSurvey } from "./useSurvey.ts";

interface ListReading extends Survey {
  readonly title: string;
  readonly fillers: readonly Entry[];
  /** A long list is still being read. */
  readonly pending: boolean;
  /** Absent while the list cannot fill a board. */
  readonly ready?: OwnList;
}

/** What a saved list comes to. It is read after each keystroke is drawn, not before. */
export function useReading(list: SavedList): ListReading {
  const t = useText();
  const found = useSurvey(useDeferredValue(list.text), list.answers);
  const title = tidyName(list.title) || (found.title ?? t("ownLists.untitled"));
  const fillers = found.entries.length > 0 ? fillersFor(found.stocks, list.spare) : [];
  const isReady = !found.pending && countLacking(found.stocks) === fillers.length;
  const ready = isReady ? { title, entries: found.entries.concat(fillers) } : undefined;
  return { ...found, title, fillers, ready };
}
