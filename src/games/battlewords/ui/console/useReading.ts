import { useCallback, useState } from "react";
import { type Cell, covers, isSameCell } from "../../rules/board.ts";
import type { Slot } from "../../rules/view.ts";
import { type KnownWord, knownWords } from "./known-word.ts";

interface Reading {
  /** The word that the player has asked to see again. */
  readonly word?: KnownWord;
  readonly read: (cell: Cell) => void;
}

/**
 * Looks up a known word by any of its cells, until the next move is answered. Where two words
 * cross, each pick gives the other.
 */
export function useReading(slots: readonly Slot[], answers: number): Reading {
  const [picked, setPicked] = useState<{ cell: Cell; repeats: number }>();
  const [heard, setHeard] = useState(answers);
  if (heard !== answers) {
    setHeard(answers);
    setPicked(undefined);
  }

  const read = useCallback((cell: Cell): void => {
    setPicked((last) => ({
      cell,
      repeats: last && isSameCell(last.cell, cell) ? last.repeats + 1 : 0,
    }));
  }, []);

  if (!picked) return { read };
  const words = knownWords(slots).filter(({ word }) => covers(word, picked.cell));
  return { word: words[picked.repeats % words.length], read };
}
