import type { Bot } from "#engine/bot.ts";
import { hashText, Random } from "#engine/random.ts";
import { type Move, numberWarmer, type View } from "#games/number-warmer/rules/game.ts";

const Z_95 = 1.96;
const NEVER_ABORTED = new AbortController().signal;

export interface Series {
  readonly games: number;
  /** The first bot's share of the games, give or take `margin` at 95% confidence. */
  readonly rate: number;
  readonly margin: number;
  readonly draws: number;
  /** Both players' guesses in a game. */
  readonly meanGuesses: number;
  readonly mostGuesses: number;
}

type Pair = readonly [Bot<View, Move>, Bot<View, Move>];

/** Seeded games under the real rules. The two take turns to start. */
export async function playSeries(bots: Pair, tricky: boolean, games: number): Promise<Series> {
  const random = new Random({ seed: hashText("players") });
  const lengths: number[] = [];
  let [wins, draws] = [0, 0];
  for (let game = 0; game < games; game++) {
    let state = { ...numberWarmer.setup({ tricky }, 2, hashText(`${game}`)), first: game % 2 };
    for (let seat = state.first; !numberWarmer.outcome(state); seat = 1 - seat) {
      const { move } = await bots[seat as 0 | 1](
        numberWarmer.view(state, seat),
        random,
        NEVER_ABORTED,
      );
      const played = numberWarmer.play(state, seat, move, 0);
      if (!played.ok) throw new Error(`Game ${game}: ${move.guess} got ${played.refusal.code}`);
      state = played.value;
    }
    const winner = numberWarmer.outcome(state)?.winners[0];
    if (winner === 0) wins++;
    if (winner === undefined) draws++;
    lengths.push(state.guesses.length);
  }
  const rate = wins / games;
  return {
    games,
    rate,
    margin: Z_95 * Math.sqrt((rate * (1 - rate)) / games),
    draws,
    meanGuesses: lengths.reduce((total, length) => total + length, 0) / games,
    mostGuesses: Math.max(...lengths),
  };
}
