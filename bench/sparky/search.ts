import type { Bot } from "#engine/bot.ts";
import type { Random } from "#engine/random.ts";
import type { Move, View } from "#games/number-warmer/rules/game.ts";
import type { Guess, Verdict } from "#games/number-warmer/rules/guess.ts";

const NEVER_ABORTED = new AbortController().signal;

export interface Findings {
  positions: number;
  /** Positions in which the bot might choose less than the best chance. */
  giveaways: number;
  /** Positions in which the best chance is not ⌈n/2⌉ of the n cases. */
  exceptions: number;
}

/**
 * Solves the plain game on 1 to `size` by expectimax, and checks every guess that the bot might
 * make in every reachable position. It shares no code with the rules or the bot, and assumes no
 * formula. Chances are counts of possible numbers, so they are exact.
 */
export async function searchEveryPosition(
  size: number,
  botFor: (range: number[]) => Bot<View, Move>,
): Promise<Findings> {
  const range = Array.from({ length: size }, (_, i) => i + 1);
  const bot = botFor(range);
  const solved = new Map<string, number>();
  const found = { positions: 0, giveaways: 0, exceptions: 0 };

  /** In how many of the `possible` cases the player to move wins. */
  async function solve(possible: number[], guesses: Guess[]): Promise<number> {
    const used = guesses.map(({ number }) => number);
    const previous = used.at(-1);
    const key = `${asBits(possible)} ${asBits(used)} ${previous}`;
    const known = solved.get(key);
    if (known !== undefined) return known;

    const worth = new Map<number, number>();
    for (const number of range.filter((each) => !used.includes(each))) {
      const missed = possible.filter((mystery) => mystery !== number);
      let won = possible.length;
      for (const [verdict, left] of Map.groupBy(missed, (at) => verdictOn(number, previous, at))) {
        won -= await solve(left, [...guesses, { seat: guesses.length % 2, number, verdict }]);
      }
      worth.set(number, won);
    }

    const best = Math.max(...worth.values());
    const choices = await everyChoice(bot, { tricky: false, first: 0, guesses });
    found.positions++;
    if (choices.some((guess) => worth.get(guess) !== best)) found.giveaways++;
    if (best !== Math.ceil(possible.length / 2)) found.exceptions++;
    solved.set(key, best);
    return best;
  }

  await solve(range, []);
  return found;
}

/** Every guess that the bot might pick at random. */
async function everyChoice(bot: Bot<View, Move>, view: View): Promise<number[]> {
  let offered: number[] = [];
  function pick(choices: number[]): number | undefined {
    offered = choices;
    return choices[0];
  }
  const { move } = await bot(view, { pick } as unknown as Random, NEVER_ABORTED);
  return [move.guess, ...offered];
}

function verdictOn(guess: number, previous: number | undefined, mystery: number): Verdict {
  if (previous === undefined) return "FIRST GUESS";
  const [now, before] = [Math.abs(guess - mystery), Math.abs(previous - mystery)];
  if (now === before) return "SAME";
  return now < before ? "WARMER" : "COLDER";
}

function asBits(numbers: number[]): number {
  return numbers.reduce((bits, number) => bits | (1 << number), 0);
}
