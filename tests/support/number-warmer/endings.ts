import { hashText } from "#engine/random.ts";
import { numberWarmer } from "#games/number-warmer/rules/game.ts";

/** Plays a game to its end. `choose` sees the whole state, so it can hit or miss at will. */
export function playEnding({ tricky = false, seed = hashText("review"), mystery }, choose) {
  let state = numberWarmer.setup({ tricky }, 2, seed);
  if (mystery) state = { ...state, first: 0, mystery };
  while (!numberWarmer.outcome(state)) {
    const [seat] = numberWarmer.waitingFor(state);
    state = numberWarmer.play(state, seat, { guess: choose(state) }, 0).value;
  }
  return numberWarmer.view(state);
}

/** Seat 0 starts, and the last of the numbers is the mystery number. */
export const plainEnding = (numbers) =>
  playEnding({ mystery: numbers.at(-1) }, ({ guesses }) => numbers[guesses.length]);

/** Misses a tricky number narrowly until the given turn, or into a draw. */
export const trickyEnding = (turns) =>
  playEnding({ tricky: true }, ({ guesses: { length }, mystery }) =>
    length + 1 === turns ? mystery : ((mystery + (length % 7)) % 100) + 1,
  );
