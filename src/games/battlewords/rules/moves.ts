import * as z from "zod/mini";
import type { Millis } from "#engine/game.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { BOARD_SIZE, type Cell, cellsOf, indexOf, lastCellOf, letterAt } from "./board.ts";
import { solveNow, spelledOut } from "./score.ts";
import { isPlayable, spell } from "./spelling.ts";
import {
  type Clock,
  endingOf,
  type HiddenWord,
  hiddenLetters,
  isShowing,
  isSolved,
  type State,
  unsolvedWords,
} from "./state.ts";

/** Leaves room for any word with stray spaces, and keeps stored moves small. */
export const LONGEST_GUESS = 64;

const coordinate = z.int().check(z.gte(0), z.lt(BOARD_SIZE));

export const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reveal"), cell: z.object({ row: coordinate, col: coordinate }) }),
  z.object({ type: z.literal("guess"), text: z.string().check(z.maxLength(LONGEST_GUESS)) }),
  z.object({ type: z.literal("hint") }),
  z.object({ type: z.literal("give-up") }),
]);

export type Move = z.infer<typeof move>;

export const REFUSALS = [
  "game-over",
  "already-revealed",
  "no-guess-earned",
  "not-a-word",
  "already-solved",
  "already-tried",
  "no-hints",
] as const;

type Played = Result<State, Refusal<(typeof REFUSALS)[number]>>;

export function play(state: State, move: Move, at: Millis): Played {
  if (endingOf(state)) return refuse("game-over");
  const played = apply(state, move, at);
  if (!played.ok || !endingOf(played.value)) return played;
  return accept({ ...played.value, mayGuess: false, clock: stopClock(played.value.clock, at) });
}

function apply(state: State, move: Move, at: Millis): Played {
  switch (move.type) {
    case "reveal":
      return reveal({ ...state, clock: startClock(state.clock, at) }, move.cell);
    case "guess":
      return guess(state, spell(move.text));
    case "hint":
      return hint({ ...state, clock: startClock(state.clock, at) });
    case "give-up":
      return accept({ ...state, latest: { kind: "gave-up" } });
  }
}

/** A letter earns one guess. Guesses do not add up, and water takes none away. */
function reveal(before: State, cell: Cell, hinted?: true): Played {
  if (isShowing(before, cell)) return refuse("already-revealed");
  const state = { ...before, revealed: [...before.revealed, indexOf(cell)] };
  const letter = letterAt(state.words, cell);
  if (!letter) return accept({ ...state, latest: { kind: "miss", cell } });

  const solves = spelledOut(state);
  const [solve, ...also] = solves;
  return accept({
    ...state,
    solved: [...state.solved, ...solves],
    mayGuess: true,
    latest: { kind: "hit", cell, letter, hinted, solve, also },
  });
}

/** A guess may name any unsolved word. After a right one, Classic allows another. */
function guess(state: State, text: string): Played {
  if (!state.mayGuess) return refuse("no-guess-earned");
  if (!isPlayable(text)) return refuse("not-a-word");
  if (isSolved(state, text)) return refuse("already-solved", { word: text });
  if (state.wrongGuesses.includes(text)) return refuse("already-tried", { word: text });

  const word = unsolvedWords(state).find((each) => each.text === text);
  if (!word) {
    const wrongGuesses = [...state.wrongGuesses, text];
    return accept({ ...state, wrongGuesses, mayGuess: false, latest: { kind: "wrong", text } });
  }

  const solve = solveNow(state, word);
  const solved = [...state.solved, solve];
  const also = spelledOut({ ...state, solved });
  return accept({
    ...state,
    solved: [...solved, ...also],
    mayGuess: state.variant.mode === "classic",
    latest: { kind: "right", solve, also },
  });
}

/** A hint earns a guess, so that a player who recognises the meaning can answer at once. */
function hint(before: State): Played {
  const next = before.variant.practice && nextHint(before);
  if (!next) return refuse("no-hints");
  const state = { ...before, hinted: next.word.text };
  if (next.kind === "letter") return reveal(state, next.cell, true);
  const latest = { kind: "clue", length: next.word.text.length, clue: next.clue } as const;
  return accept({ ...state, mayGuess: true, latest });
}

function startClock(clock: Clock, at: Millis): Clock {
  return clock.kind === "waiting" ? { kind: "running", since: at } : clock;
}

/** A device's clock can be set back during a game, so the time taken is never less than zero. */
function stopClock(clock: Clock, at: Millis): Clock {
  return { kind: "stopped", took: clock.kind === "running" ? Math.max(0, at - clock.since) : 0 };
}

type Hint = { readonly word: HiddenWord } & (
  | { readonly kind: "clue"; readonly clue: string }
  | { readonly kind: "letter"; readonly cell: Cell }
);

/** Hints stay with one word until it is solved: first its meaning, then a letter at a time. */
function nextHint(state: State): Hint | undefined {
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
