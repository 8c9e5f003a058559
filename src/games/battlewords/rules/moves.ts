import * as z from "zod/mini";
import type { Millis } from "#engine/game.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { BOARD_SIZE, type Cell, indexOf, letterAt } from "./board.ts";
import { nextHint } from "./hints.ts";
import { solveNow, spelledOut } from "./score.ts";
import { isPlayable, spell } from "./spelling.ts";
import { type Clock, endingOf, isShowing, isSolved, type State, unsolvedWords } from "./state.ts";

/** Far more than any word with stray spaces, and little enough to store. */
export const LONGEST_GUESS = 64;

const line = z.int().check(z.gte(0), z.lt(BOARD_SIZE));

export const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reveal"), cell: z.object({ row: line, col: line }) }),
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
  const played = make(state, move, at);
  if (!played.ok || !endingOf(played.value)) return played;
  return accept({ ...played.value, mayGuess: false, clock: stop(played.value.clock, at) });
}

function make(state: State, move: Move, at: Millis): Played {
  switch (move.type) {
    case "reveal":
      return reveal({ ...state, clock: start(state.clock, at) }, move.cell);
    case "guess":
      return guess(state, spell(move.text));
    case "hint":
      return hint({ ...state, clock: start(state.clock, at) });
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

/** A hint earns a guess, or a player who knew the word from its meaning could not say so. */
function hint(before: State): Played {
  const next = before.variant.practice && nextHint(before);
  if (!next) return refuse("no-hints");
  const state = { ...before, hinted: next.word.text };
  if (next.kind === "letter") return reveal(state, next.cell, true);
  const latest = { kind: "clue", length: next.word.text.length, clue: next.clue } as const;
  return accept({ ...state, mayGuess: true, latest });
}

function start(clock: Clock, at: Millis): Clock {
  return clock.kind === "waiting" ? { kind: "running", since: at } : clock;
}

/** A device's clock can be set back in mid-game, and no game takes less than no time. */
function stop(clock: Clock, at: Millis): Clock {
  return { kind: "stopped", took: clock.kind === "running" ? Math.max(0, at - clock.since) : 0 };
}
