import { type RefObject, useCallback, useRef, useState } from "react";
import type { Move } from "../../rules/moves.ts";
import { type Draft, useDraft } from "./useDraft.ts";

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
