import { type Cell, cellsOf, indexOf, lastCellOf } from "./board.ts";
import { type HiddenWord, hiddenLetters, isShowing, type State, unsolvedWords } from "./state.ts";

export type Hint = { readonly word: HiddenWord } & (
  | { readonly kind: "clue"; readonly clue: string }
  | { readonly kind: "letter"; readonly cell: Cell }
);

/** Hints stay with one word until it is solved: first its meaning, then a letter at a time. */
export function nextHint(state: State): Hint | undefined {
  const unsolved = unsolvedWords(state);
  const hinted = unsolved.find(({ text }) => text === state.hinted);
  const word = hinted ?? closestToSolved(state, unsolved);
  if (!word) return undefined;
  if (!hinted && word.clue) return { kind: "clue", word, clue: word.clue };
  const cell = cellsOf(word).find((each) => !isShowing(state, each));
  return cell && { kind: "letter", word, cell };
}

/** The word with most letters showing is the one that the player is likely to be stuck on. */
function closestToSolved(state: State, words: readonly HiddenWord[]): HiddenWord | undefined {
  const showing = (word: HiddenWord): number => word.text.length - hiddenLetters(state, word);
  return words.toSorted(
    (one, other) =>
      showing(other) - showing(one) ||
      one.text.length - other.text.length ||
      indexOf(lastCellOf(one)) - indexOf(lastCellOf(other)) ||
      indexOf(one) - indexOf(other),
  )[0];
}
