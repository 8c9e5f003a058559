import { use } from "react";
import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import { LONGEST_GUESS } from "../../rules/moves.ts";
import { NewBoard } from "../new-board/useNewBoard.ts";

const typed = z.object({ table: z.string(), text: z.string() });
const BLANK = { table: "", text: "" };

const soloDraft = defineSetting("battlewords:draft", typed, BLANK);
/** Apart, so that a challenge or a daily leaves the solo game's half-typed guess alone. */
const rankedDraft = defineSetting("battlewords:ranked-draft", typed, BLANK);

export interface Draft {
  readonly text: string;
  readonly write: (text: string) => void;
  /** Returns a refused guess to the box, unless another has been begun since. */
  readonly putBack: (refused: string) => void;
}

/** The guess being typed at this table. It outlasts a reload. */
export function useDraft(table: string): Draft {
  const saved = use(NewBoard) ? soloDraft : rankedDraft;
  const [draft, setDraft] = useSetting(saved);
  const write = (text: string): void => setDraft({ table, text: text.slice(0, LONGEST_GUESS) });
  return {
    text: draft.table === table ? draft.text : "",
    write,
    putBack: (refused) => write(saved.get().text || refused),
  };
}
