// What a review says of its facts: the sentence that it opens with, one tip, and the moves to see.

import type { Cell } from "../rules/board.ts";
import type { Variant } from "../rules/variant.ts";
import type { GuessStep, Review, Step, WaterStep } from "./facts.ts";

/** A move that is worth a page, with the water that was found on the way to it. */
export interface Turn {
  /** Its place among all the game's moves, from 1. */
  readonly sequence: number;
  readonly step: Exclude<Step, WaterStep>;
  readonly water: readonly Cell[];
}

/** No game ends on water, so every tap belongs to a turn. */
export function turnsOf(steps: readonly Step[]): Turn[] {
  const turns: Turn[] = [];
  let water: Cell[] = [];
  for (const [index, step] of steps.entries()) {
    if (step.kind === "water") water.push(step.cell);
    else {
      turns.push({ sequence: index + 1, step, water });
      water = [];
    }
  }
  return turns;
}

export type Headline =
  | "none-found"
  | "some-missed"
  | "uncovered"
  | "hinted"
  | "matched"
  | "ahead-by-luck"
  | "ahead-by-skill"
  | "behind-by-luck"
  | "behind";

export function headlineOf(review: Review): Headline {
  const { score, par, skill, luck, words } = review;
  if (score === 0) return "none-found";
  if (words.every(({ outcome }) => outcome === "spelled-out")) return "uncovered";
  if (score < par.score && words.some(({ outcome }) => outcome === "missed")) return "some-missed";
  // What hints gave is counted as skill, so the sentence must not credit either.
  if (tookHints(review)) return "hinted";
  if (score === par.score) return "matched";
  if (score > par.score) return luck > skill ? "ahead-by-luck" : "ahead-by-skill";
  return luck < skill ? "behind-by-luck" : "behind";
}

export function tookHints({ steps }: Review): boolean {
  return steps.some((step) => step.kind === "clue" || (step.kind === "letter" && step.isHint));
}

/** The points between par and the score, by what caused them. */
export interface Gap {
  /** What the solver scored for the words that the player did not find, as a loss. */
  readonly missed: number;
  /** On the words that the player found, as luck is. Stopping early is no lack of skill. */
  readonly skill: number;
  readonly luck: number;
}

export function gapOf({ words, skill, luck }: Review): Gap {
  const missed = words.reduce(
    (sum, { outcome, par }) => (outcome === "missed" ? sum - par : sum),
    0,
  );
  return { missed, skill: skill - missed, luck };
}

export type Tip = "search" | "go-on" | "narrow" | "guess" | "trust" | "check" | "dare" | "far-end";

/** Something that happened this often is a habit. */
const HABIT = 3;

/** The advice that would have helped most. A player who did as well as the solver needs none. */
export function tipFor(review: Review, { practice }: Pick<Variant, "practice">): Tip | undefined {
  const { steps, words, ending, skill, score, par } = review;
  const letters = steps.filter((step) => step.kind === "letter");
  const wrong = steps.filter((step) => step.kind === "guess").filter(({ isRight }) => !isRight);
  const isHabit = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
    items.filter(test).length >= HABIT;

  if (letters.length === 0) return "search";
  if (ending === "gave-up") return "go-on";
  if (ending === "all-solved" && (skill >= 0 || score >= par.score)) return undefined;
  if (isHabit(wrong, ({ verdict }) => verdict === "no-fit")) return "check";
  if (ending === "out-of-guesses") return "narrow";
  if (isHabit(words, ({ outcome }) => outcome === "spelled-out")) return "guess";
  if (isHabit(letters, ({ needless }) => needless?.endsWith("certain") ?? false)) return "trust";
  // In practice a wrong guess uses up nothing.
  if (practice) return "far-end";
  if (isHabit(wrong, ({ verdict }) => verdict === "long-shot")) return "narrow";
  return wrong.length < HABIT ? "dare" : "far-end";
}

/** Luck worth less than this, in points, is not remarked on. */
export const NOTABLE_LUCK = 0.4;

type HighlightKind =
  | "best-guess"
  | "lucky-guess"
  | "unlucky-guess"
  | "long-shot"
  | "no-fit"
  | "needless"
  | "lucky-letter"
  | "unlucky-letter";

export interface Highlight {
  readonly kind: HighlightKind;
  /** Its index among the turns. */
  readonly turn: number;
  /** The word that was guessed, or that the letter was in. */
  readonly word: string;
}

/** `weight` is roughly the points that hung on the move. */
type Candidate = Omit<Highlight, "turn"> & { readonly weight: number };

const MOST_HIGHLIGHTS = 4;

/** The moves that mattered most, in the order of play. No two are of one kind. */
export function highlightsOf(turns: readonly Turn[]): Highlight[] {
  return turns
    .flatMap(({ step }, turn) => {
      const candidate = candidateFor(step);
      return candidate ? { ...candidate, turn } : [];
    })
    .sort((one, other) => other.weight - one.weight)
    .filter(({ kind }, index, all) => all.findIndex((each) => each.kind === kind) === index)
    .slice(0, MOST_HIGHLIGHTS)
    .sort((one, other) => one.turn - other.turn)
    .map(({ kind, turn, word }) => ({ kind, turn, word }));
}

function candidateFor(step: Turn["step"]): Candidate | undefined {
  if (step.kind === "guess") return guessCandidate(step);
  if (step.kind !== "letter" || step.isHint) return undefined;
  const { word, luck } = step;
  if (step.needless) return { kind: "needless", word, weight: 1 };
  if (Math.abs(luck) < NOTABLE_LUCK) return undefined;
  return { kind: luck > 0 ? "lucky-letter" : "unlucky-letter", word, weight: Math.abs(luck) };
}

function guessCandidate(step: GuessStep): Candidate | undefined {
  const { text: word, isRight, verdict, points, luck } = step;
  const wasLikely = verdict === "certain" || verdict === "likely";
  // A right guess weighs the letters that it saved, so a review leads with what went well.
  const saved = points - word.length;
  if (isRight && verdict === "clued") return undefined;
  if (isRight) return { kind: wasLikely ? "best-guess" : "lucky-guess", word, weight: saved + 1 };
  if (wasLikely) return { kind: "unlucky-guess", word, weight: -luck };
  if (verdict === "no-fit" || verdict === "long-shot") return { kind: verdict, word, weight: 0.75 };
  return undefined;
}
