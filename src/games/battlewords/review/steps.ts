// Judges each move by the view that the player had. The hidden words say only which word a move
// was about, and how it turned out.

import { type Cell, covers } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import { type HiddenWord, type State, unsolvedWords } from "../rules/state.ts";
import { likeliestWords } from "../solver/model.ts";
import { CERTAIN, spareTries } from "../solver/solver.ts";
import { lettersShowing, matches, type WordList } from "../solver/word-list.ts";
import type { GuessStep, GuessVerdict, LetterStep, Needless, Step } from "./facts.ts";
import { luckOfGuess, luckOfLetter } from "./luck.ts";
import { after, pointsFor } from "./par.ts";
import { Position } from "./position.ts";

const NEARLY_CERTAIN = 0.85;
/** These two lie just under a half and a tenth, so that one word in two, or in ten, is above. */
const LIKELY = 0.49;
const LONG_SHOT = 0.099;

/** Another guess is worth naming if it was this many times as likely, and no long shot itself. */
const MUCH_LIKELIER = 2.5;

const MOST_EXAMPLES = 5;

/** One step for each move, and the state that they end in. */
export function judgeMoves(
  opening: State,
  moves: readonly Move[],
  words: WordList,
): { steps: Step[]; end: State } {
  const steps: Step[] = [];
  const clued = new Set<string>();
  let before = new Position(opening, words);
  for (const move of moves) {
    const next = new Position(after(before.state, move), words);
    const step = judge(before, next, clued);
    if (step.kind === "clue") clued.add(step.word);
    steps.push(step);
    before = next;
  }
  return { steps, end: before.state };
}

function judge(before: Position, next: Position, clued: ReadonlySet<string>): Step {
  const { latest, hinted = "" } = next.state;
  switch (latest?.kind) {
    case "miss":
      return { kind: "water", cell: latest.cell };
    case "hit":
      return judgeLetter(before, next, latest.cell, latest.hinted ?? false);
    case "right":
      return judgeGuess(before, next, latest.solve.text, clued);
    case "wrong":
      return judgeGuess(before, next, latest.text, clued);
    case "clue":
      return { kind: "clue", word: hinted };
    case "gave-up":
      return { kind: "gave-up" };
    default:
      throw new Error("Only a standard board can be reviewed");
  }
}

function judgeLetter(before: Position, next: Position, cell: Cell, isHint: boolean): LetterStep {
  // Where two words cross, the letter is taken to be for the one that had less left to find.
  const hiddenIn = (word: HiddenWord): number =>
    word.text.length - lettersShowing(before.patternOf(word));
  const [word] = unsolvedWords(before.state)
    .filter((each) => covers(each, cell))
    .sort((one, other) => hiddenIn(one) - hiddenIn(other)) as [HiddenWord];
  const offset = cell.row - word.row + (cell.col - word.col);
  const letter = word.text.charAt(offset);
  const solved = solvedBetween(before, next);
  const fitted = before.wordsLike(word);
  const left = solved.includes(word.text) ? [word.text] : next.wordsLike(word);
  return {
    kind: "letter",
    cell,
    letter,
    word: word.text,
    pattern: next.patternOf(word),
    fitted: { before: fitted.length, after: left.length },
    examples: left.slice(0, MOST_EXAMPLES),
    isHint,
    needless: isHint ? undefined : whyNeedless(before, word.text, cell, letter),
    luck: luckOfLetter(before.wordsInPlaceOf(word), offset, letter),
    solved,
  };
}

function whyNeedless(
  before: Position,
  word: string,
  cell: Cell,
  letter: string,
): Needless | undefined {
  const { view } = before;
  const chance = before.chanceOf(word);
  // With no guess in hand, a letter is the only way to name even a certain word.
  if (chance >= CERTAIN) return view.mayGuess ? "certain" : undefined;
  if (chance >= NEARLY_CERTAIN && view.mayGuess && spareTries(view) > 0) return "nearly-certain";
  return before.chanceOfLetter(cell, letter) >= CERTAIN ? "told-nothing" : undefined;
}

function judgeGuess(
  before: Position,
  next: Position,
  text: string,
  clued: ReadonlySet<string>,
): GuessStep {
  const isRight = next.state.latest?.kind === "right";
  const chance = before.chanceOf(text);
  const word = wordMeantBy(before, text);
  const verdict = word && clued.has(word.text) ? "clued" : verdictOn(before, text, isRight);
  const [best] = verdict === "clued" || chance >= LIKELY ? [] : likeliestWords(before.model);
  const isMuchLikelier = best && best.chance >= Math.max(LONG_SHOT, MUCH_LIKELIER * chance);
  return {
    kind: "guess",
    text,
    isRight,
    points: isRight ? pointsFor(next.state, text) : 0,
    chance,
    verdict,
    word: word?.text,
    fitted: word && before.wordsLike(word).length,
    likelier: isMuchLikelier ? best : undefined,
    luck: verdict === "clued" ? 0 : luckOfGuess(chance, isRight),
    solved: solvedBetween(before, next),
  };
}

function verdictOn(before: Position, text: string, isRight: boolean): GuessVerdict {
  const chance = before.chanceOf(text);
  if (chance >= CERTAIN) return "certain";
  if (chance >= LIKELY) return "likely";
  if (chance >= LONG_SHOT) return "fair";
  if (isRight) return "long-shot";
  if (!before.hasRoomFor(text)) return "no-fit";
  return before.words.has(text) ? "long-shot" : "not-on-list";
}

/** The word that a guess was, or else the one with most letters showing that it could have been. */
function wordMeantBy(before: Position, text: string): HiddenWord | undefined {
  const unsolved = unsolvedWords(before.state);
  const showing = (word: HiddenWord): number => lettersShowing(before.patternOf(word));
  return (
    unsolved.find((word) => word.text === text) ??
    unsolved
      .filter((word) => showing(word) > 0)
      .sort((one, other) => showing(other) - showing(one))
      .find((word) => before.placesLike(word).some(({ pattern }) => matches(text, pattern)))
  );
}

function solvedBetween(before: Position, next: Position): string[] {
  return next.state.solved.slice(before.state.solved.length).map(({ text }) => text);
}
