import { type RefObject, use, useCallback, useRef, useState } from "react";
import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import { LONGEST_GUESS, type Move } from "../../rules/moves.ts";
import { NewBoard } from "../new-board/useNewBoard.ts";

export interface Guessing {
  readonly box: RefObject<HTMLInputElement | null>;
  readonly draft: Draft;
  /** Whether the player is at the guess box, so that the letter keys should show. */
  readonly typing: boolean;
  readonly open: () => void;
  readonly close: () => void;
  /** Begins a new word from the board, in place of any that was refused. */
  readonly begin: () => void;
  readonly send: () => Promise<void>;
}

/** A guess, from its first letter until the table takes it. */
export function useGuessing(table: string, make: (move: Move) => Promise<boolean>): Guessing {
  const box = useRef<HTMLInputElement>(null);
  const draft = useDraft(table);
  const [typing, setTyping] = useState(false);
  const close = useCallback((): void => setTyping(false), []);

  function begin(): void {
    box.current?.focus();
    box.current?.select();
  }

  async function send(): Promise<void> {
    const { text } = draft;
    // Emptied at once, since the next word may be typed before this one is answered.
    draft.write("");
    // The keys make way for the score panel, where the guess has just landed.
    if (await make({ type: "guess", text })) close();
    else draft.putBack(text);
  }

  return { box, draft, typing, open: () => setTyping(true), close, begin, send };
}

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
function useDraft(table: string): Draft {
  const saved = use(NewBoard) ? soloDraft : rankedDraft;
  const [draft, setDraft] = useSetting(saved);
  const write = (text: string): void => setDraft({ table, text: text.slice(0, LONGEST_GUESS) });
  return {
    text: draft.table === table ? draft.text : "",
    write,
    putBack: (refused) => write(saved.get().text || refused),
  };
}
