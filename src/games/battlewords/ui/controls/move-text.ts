import { MOST_WORDS } from "../../rules/options.ts";
import { type Ending, type MoveResult, type Solve, WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import type { Text } from "../../text/text.ts";
import { cellName } from "../board/cells.ts";
import { ringName } from "../board/radar-text.ts";
import { chosenRing, isShut } from "../board/rings.ts";
import { inCapitals, knownWords } from "../known-words.ts";

/** A wrong answer can be far longer than any word, and must leave room for the clue. */
const LONGEST_ECHO = 20;

/** The words that a move solved. In a crossword there can be several. */
export function solvesOf(report: MoveResult | undefined): Solve[] {
  const scores = report?.kind === "hit" || report?.kind === "right";
  return scores && report.solve ? [report.solve, ...(report.also ?? [])] : [];
}

/** The words that the latest move solved, each with its spaces, hyphens and apostrophes. */
function latestSolves({ latest, slots }: View): Solve[] {
  return solvesOf(latest).map(({ text, points }) => {
    const known = knownWords(slots).find(({ word }) => word.text === text);
    return { text: known ? inCapitals(known) : text, points };
  });
}

export function describeEnding(
  { slots }: View,
  ending: Ending,
  t: Text,
  inLesson: boolean,
): string {
  if (ending === "gave-up" && inLesson) return t("ending.skipped");
  if (ending !== "all-solved" || slots.length === MOST_WORDS) return t(`ending.${ending}`);
  return t("custom.allSolved", { count: slots.length });
}

/** What came of the latest move. */
export function describeMove(view: View, t: Text, inLesson: boolean): string {
  const { latest, ending, slots } = view;
  if (ending) return describeEnding(view, ending, t, inLesson);
  const solves = latestSolves(view);
  if (solves.length > 1) {
    const points = solves.reduce((sum, solve) => sum + solve.points, 0);
    return t("report.several", { words: solves.map(({ text }) => text), points });
  }
  switch (latest?.kind) {
    case "miss":
      return t("report.miss", { place: cellName(latest.cell) });
    case "hit": {
      if (latest.solve) return t("report.spelledOut", solves[0]);
      const found = { letter: latest.letter, place: cellName(latest.cell) };
      return t(latest.hinted ? "report.hinted" : "report.hit", found);
    }
    case "right":
      return t("report.right", solves[0]);
    case "wrong":
      return describeWrong(view, latest.text, t);
    case "chose": {
      const ring = chosenRing(view);
      return ring ? t("ring.chose", { name: ringName(ring, view.rings ?? [], t) }) : "";
    }
    case "clue":
      return t("report.clue");
    default:
      return t(slots.length === MOST_WORDS ? "report.opening" : "custom.opening", {
        count: slots.length,
      });
  }
}

/** A wrong answer to a ring may well be another ring's word, so it is not said to be absent. */
function describeWrong({ chosen, variant, wrongGuesses }: View, letters: string, t: Text): string {
  const typed = chosen?.wrong.at(-1)?.toUpperCase() ?? letters;
  return t(`${chosen ? "ring" : "report"}.${variant.practice ? "wrongInPractice" : "wrong"}`, {
    text: typed.length > LONGEST_ECHO ? `${typed.slice(0, LONGEST_ECHO)}…` : typed,
    count: WRONG_GUESS_LIMIT - wrongGuesses.length,
  });
}

export function nextStep(view: View, t: Text): string {
  const { latest, ending, mayGuess, variant, custom } = view;
  if (ending) return t(custom ? "custom.again" : "next.again");
  if (custom?.aimed) return t(`ring.step.${ringStep(view)}`);
  if (!latest) return t(variant.difficulty === "hard" ? "next.beginHard" : "next.begin");
  return t(mayGuess ? "next.guess" : "next.reveal");
}

type RingStep =
  | `${"begin" | "beginLine"}${"" | "Clue" | "Spoken"}`
  | "another"
  | "open"
  | "earn"
  | "answerOrOpen"
  | "answer";

/** What to do next where a guess answers a ring. */
function ringStep(view: View): RingStep {
  const ring = chosenRing(view);
  if (!ring) {
    if (view.score > 0) return "another";
    const gives = { meanings: "Clue", spoken: "Spoken", none: "" } as const;
    const begin = view.variant.difficulty === "hard" ? "beginLine" : "begin";
    return `${begin}${gives[view.custom?.clues ?? "none"]}`;
  }
  if (view.mayGuess) return isShut(ring, view) ? "answerOrOpen" : "answer";
  return isShut(ring, view) ? "open" : "earn";
}

export function wrongTally({ wrongGuesses, variant }: View, t: Text): string {
  const count = wrongGuesses.length;
  return variant.practice ? `${count}` : t("wrong.tally", { count, limit: WRONG_GUESS_LIMIT });
}
