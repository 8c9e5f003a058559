import type { Journal, RecordedMove } from "#engine/journal.ts";
import { hashText, Random } from "#engine/random.ts";
import { game } from "#games/battlewords/rules/game.ts";
import { type Move, play } from "#games/battlewords/rules/moves.ts";
import { placeWords } from "#games/battlewords/rules/placing.ts";
import { scoreOf } from "#games/battlewords/rules/score.ts";
import { WORD_LENGTHS } from "#games/battlewords/rules/spelling.ts";
import { endingOf, type State } from "#games/battlewords/rules/state.ts";
import { DIFFICULTIES, MODES, SPACERS, type Variant } from "#games/battlewords/rules/variant.ts";
import { view } from "#games/battlewords/rules/view.ts";
import { luckOf } from "#games/battlewords/server/luck/luck.ts";
import { BLANK } from "#games/battlewords/solver/word-list.ts";
import { LIST_NAMES } from "#games/battlewords/words/lists.ts";
import { type Player, wordsFor } from "./players.ts";

/** Every set of rules that the luck rule applies to. */
export const VARIANTS: readonly Variant[] = LIST_NAMES.flatMap((list) =>
  MODES.flatMap((mode) =>
    DIFFICULTIES.flatMap((difficulty) =>
      SPACERS.flatMap((spacer) =>
        [false, true].map((crossword) => ({
          list,
          mode,
          difficulty,
          spacer,
          crossword,
          practice: false,
        })),
      ),
    ),
  ),
);

export interface Judged {
  readonly score: number;
  readonly luck: number;
  /** The processor time of the check. */
  readonly checkMillis: number;
}

export function deal(variant: Variant, name: string): State {
  const seed = hashText(`board ${name}`);
  const random = new Random({ seed });
  const list = wordsFor({ variant });
  for (;;) {
    const words = WORD_LENGTHS.map((length) => random.pick(list.matching(BLANK.repeat(length))));
    const places = new Set(words).size === words.length && placeWords(words, variant, random);
    if (places) return game.setup({ variant, words, places: [...places] }, 1, seed);
  }
}

export function playHonestly(opening: State, player: Player, name: string): Judged {
  const random = new Random({ seed: hashText(`player ${name}`) });
  return playOut(opening, (state) => player(view(state), random));
}

/** Plays a board to its end, and measures the game's luck as the server would. */
export function playOut(opening: State, choose: (state: State) => Move): Judged {
  const moves: RecordedMove<Move>[] = [];
  let state = opening;
  while (!endingOf(state)) {
    const move = choose(state);
    const played = play(state, move, 0);
    if (!played.ok) throw new Error(`A player's move was refused as ${played.refusal.code}`);
    state = played.value;
    moves.push({ kind: "move", table: "", sequence: moves.length + 1, seat: 0, move, at: 0 });
  }
  const journal: Journal<State, Move> = [
    { kind: "opening", table: "", sequence: 0, state: opening },
    ...moves,
  ];
  const before = process.cpuUsage();
  const luck = luckOf(journal, wordsFor(opening));
  const { user, system } = process.cpuUsage(before);
  return { score: scoreOf(state), luck, checkMillis: (user + system) / 1000 };
}
