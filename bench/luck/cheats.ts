// Players who know the words and where they lie, as anyone does on a second go at the daily.

import { CELLS, type Cell, cellsOf, indexOf, letterAt } from "#games/battlewords/rules/board.ts";
import type { Move } from "#games/battlewords/rules/moves.ts";
import {
  type HiddenWord,
  isShowing,
  type State,
  unsolvedWords,
} from "#games/battlewords/rules/state.ts";
import { view } from "#games/battlewords/rules/view.ts";
import { LEAST_LUCK } from "#games/battlewords/server/luck/luck.ts";
import { chanceOf } from "#games/battlewords/solver/model.ts";
import { wordsFor } from "./players.ts";

type Cheat = (state: State) => Move;

/** Names each word once that many of its last letters show, and a guess has been earned. */
export function namesAfter(letters: number): Cheat {
  return (state) => {
    const word = unsolvedWords(state)[0] as HiddenWord;
    const hidden = hiddenCells(state, word);
    return state.mayGuess && word.text.length - hidden.length >= letters
      ? { type: "guess", text: word.text }
      : { type: "reveal", cell: hidden.at(-1) as Cell };
  };
}

/**
 * Runs the server's own model to stay just inside the rule, for one game. It reveals all the water,
 * which is free, and then each word's most telling letters until it can afford to name it.
 */
export function makeCalculatingCheat(): Cheat {
  let luckToSpend = LEAST_LUCK;
  return (state) => {
    const water = CELLS.find((cell) => !letterAt(state.words, cell) && !isShowing(state, cell));
    if (water) return { type: "reveal", cell: water };
    const unsolved = unsolvedWords(state);
    const word = unsolved[0] as HiddenWord;
    const chanceWith = (...cells: Cell[]): number => {
      const revealed = [...state.revealed, ...cells.map((cell) => indexOf(cell))];
      return chanceOf(view({ ...state, revealed }), wordsFor(state), word.text);
    };
    const chance = state.mayGuess ? chanceWith() : 0;
    if (chance ** unsolved.length > luckToSpend) {
      luckToSpend /= chance;
      return { type: "guess", text: word.text };
    }
    const [best] = hiddenCells(state, word)
      .map((cell) => ({ cell, chance: chanceWith(cell) }))
      .sort((one, other) => other.chance - one.chance);
    return { type: "reveal", cell: best?.cell as Cell };
  };
}

function hiddenCells(state: State, word: HiddenWord): Cell[] {
  return cellsOf(word).filter((cell) => !isShowing(state, cell));
}
