import { type MoveResult, type Solve, WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import type { Text } from "../../text/text.ts";
import { cellName } from "../board/cells.ts";

/** The words that a move solved. In a crossword there can be several. */
export function solvesOf(report: MoveResult | undefined): Solve[] {
  const scores = report?.kind === "hit" || report?.kind === "right";
  return scores && report.solve ? [report.solve, ...(report.also ?? [])] : [];
}

/** What came of the latest move. */
export function describeMove({ latest, ending, wrongGuesses, variant }: View, t: Text): string {
  if (ending) return t(`ending.${ending}`);
  const solves = solvesOf(latest);
  if (solves.length > 1) {
    const points = solves.reduce((sum, solve) => sum + solve.points, 0);
    return t("report.several", { words: solves.map(({ text }) => text), points });
  }
  switch (latest?.kind) {
    case "miss":
      return t("report.miss", { place: cellName(latest.cell) });
    case "hit": {
      if (latest.solve) return t("report.spelledOut", { ...latest.solve });
      const found = { letter: latest.letter, place: cellName(latest.cell) };
      return t(latest.hinted ? "report.hinted" : "report.hit", found);
    }
    case "right":
      return t("report.right", { ...latest.solve });
    case "wrong":
      return t(variant.practice ? "report.wrongInPractice" : "report.wrong", {
        text: latest.text,
        count: WRONG_GUESS_LIMIT - wrongGuesses.length,
      });
    case "clue":
      return t("report.clue");
    default:
      return t("report.opening");
  }
}

export function nextStep({ latest, ending, mayGuess, variant }: View, t: Text): string {
  if (ending) return t("next.again");
  if (!latest) return t(variant.difficulty === "hard" ? "next.beginHard" : "next.begin");
  return t(mayGuess ? "next.guess" : "next.reveal");
}
