import { useState } from "react";
import type { Guess } from "../../rules/guess.ts";

/** The latest guess, unless it was there when the page opened. It is one object until the next. */
export function useFreshGuess(guesses: readonly Guess[]): Guess | undefined {
  const [seen, setSeen] = useState<{ count: number; fresh?: Guess }>({ count: guesses.length });
  if (guesses.length === seen.count) return seen.fresh;
  const fresh = guesses.at(-1);
  setSeen({ count: guesses.length, fresh });
  return fresh;
}
