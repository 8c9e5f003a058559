import { hashText, type Seed } from "#engine/random.ts";
import { type FinishedView, numberWarmer, type View } from "../rules/game.ts";

/** Each is true if what the players were shown follows from the seed. */
export interface Fairness {
  readonly seed: boolean;
  readonly coin: boolean;
  readonly number: boolean;
  readonly verdicts: boolean;
}

/** Plays a finished game again from its seed, by the same rules that the server ran. */
export function checkFairness(finished: FinishedView, seedHash: string): Fairness {
  const { seed, path } = finished.revealed;
  const replayed = replay(finished, seed);
  return {
    seed: hashText(seed) === seedHash,
    coin: replayed.first === finished.first,
    number: replayed.revealed?.path.join() === path.join(),
    verdicts: finished.guesses.every(({ verdict }, i) => replayed.guesses[i]?.verdict === verdict),
  };
}

function replay({ tricky, guesses }: View, seed: Seed): View {
  let state = numberWarmer.setup({ tricky }, 2, seed);
  for (const { seat, number } of guesses) {
    const played = numberWarmer.play(state, seat, { guess: number }, 0);
    if (!played.ok) break;
    state = played.value;
  }
  return numberWarmer.view(state);
}
