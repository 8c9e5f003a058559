import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import { LONGEST_GUESS } from "../../rules/moves.ts";

const saved = defineSetting(
  "battlewords:draft",
  z.object({ table: z.string(), text: z.string() }),
  {
    table: "",
    text: "",
  },
);

export interface Draft {
  readonly text: string;
  readonly write: (text: string) => void;
  /** Returns a refused guess to the box, unless another has been begun since. */
  readonly putBack: (refused: string) => void;
}

/** The guess being typed at this table. It outlasts a reload. */
export function useDraft(table: string): Draft {
  const [draft, setDraft] = useSetting(saved);
  const write = (text: string): void => setDraft({ table, text: text.slice(0, LONGEST_GUESS) });
  return {
    text: draft.table === table ? draft.text : "",
    write,
    putBack: (refused) => write(saved.get().text || refused),
  };
}
