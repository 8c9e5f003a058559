import * as z from "zod/mini";
import type { Game, Outcome, Seat } from "#engine/game.ts";
import { type Cursor, Random, type Seed } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type Guess, isInRange, judge, NUMBERS, neighbours } from "./guess.ts";

/** A tricky number can dodge for ever, so this many guesses make a draw. */
export const MOST_GUESSES = 500;

const options = z.object({ tricky: z.boolean() });
const move = z.object({ guess: z.number() });

export type Options = z.infer<typeof options>;
export type Move = z.infer<typeof move>;

export interface State {
  readonly tricky: boolean;
  /** Who won the coin flip. */
  readonly first: Seat;
  readonly guesses: readonly Guess[];
  /** Where the mystery number stands now. */
  readonly mystery: number;
  /** Where it stood at each guess. */
  readonly path: readonly number[];
  readonly cursor: Cursor;
}

export interface View {
  readonly tricky: boolean;
  readonly first: Seat;
  readonly guesses: readonly Guess[];
  /** Only once the game is over. */
  readonly revealed?: { readonly path: readonly number[]; readonly seed: Seed };
}

function setup({ tricky }: Options, _seats: number, seed: Seed): State {
  const random = new Random({ seed });
  const first = random.below(2);
  const mystery = random.pick(NUMBERS);
  return { tricky, first, guesses: [], mystery, path: [], cursor: random.cursor };
}

function play(state: State, seat: Seat, { guess }: Move): Result<State> {
  if (outcome(state)) return refuse("game-over");
  if (seat !== turn(state)) return refuse("not-your-turn");
  const checked = checkGuess(state, guess);
  if (!checked.ok) return checked;

  const verdict = judge(guess, state.guesses.at(-1)?.number, state.mystery);
  const judged = {
    ...state,
    guesses: [...state.guesses, { seat, number: guess, verdict }],
    path: [...state.path, state.mystery],
  };
  return accept(state.tricky && verdict !== "CORRECT" ? step(judged) : judged);
}

/** It needs no secret, so a page can refuse a number without asking the server. */
export function checkGuess(game: View | State, guess: number): Result<number> {
  if (!isInRange(guess)) return refuse("not-a-guess");
  return mayGuess(game, guess) ? accept(guess) : refuse("already-guessed", { guess });
}

/** A number can be guessed again only if the mystery number moves. */
export function mayGuess({ tricky, guesses }: View | State, guess: number): boolean {
  return tricky || guesses.every(({ number }) => number !== guess);
}

function step(state: State): State {
  const random = new Random(state.cursor);
  const mystery = random.pick(neighbours(state.mystery));
  return { ...state, mystery, cursor: random.cursor };
}

function turn({ first, guesses }: State): Seat {
  return (first + guesses.length) % 2;
}

function outcome({ guesses }: State): Outcome | undefined {
  const last = guesses.at(-1);
  if (last?.verdict === "CORRECT") return { winners: [last.seat] };
  return guesses.length >= MOST_GUESSES ? { winners: [] } : undefined;
}

function view(state: State): View {
  const { tricky, first, guesses } = state;
  const revealed = outcome(state) && { path: state.path, seed: state.cursor.seed };
  return { tricky, first, guesses, revealed };
}

export const numberWarmer: Game<Options, State, Move, View> = {
  id: "number-warmer",
  version: 1,
  options,
  move,
  setup,
  play,
  view,
  waitingFor: (state) => (outcome(state) ? [] : [turn(state)]),
  outcome,
};

/** The view of a finished game, which includes its secrets. */
export type FinishedView = View & Required<Pick<View, "revealed">>;

export function hasEnded(view: View): view is FinishedView {
  return view.revealed !== undefined;
}
