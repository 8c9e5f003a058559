import { useEffect, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useObservable } from "#web/observable.ts";
import { CELLS, type Cell, isSameCell } from "../../rules/board.ts";
import { TIERS } from "../../rules/score.ts";
import type { Face, View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { showsGuide } from "../page/display-settings.ts";
import { solvesOf } from "./move-text.ts";

/** How many moves the last lesson stays for. */
const FAREWELL = 3;

export interface Guide {
  /** Takes the place of the news of a move. */
  readonly headline?: string;
  readonly advice: string;
  readonly suggested: readonly Cell[];
}

/** Follows a real game from the first ring to the first word, then leaves for good. */
export function useGuide({ view, sequence }: TableSnapshot<View>): Guide | undefined {
  const t = useText();
  const on = useObservable(showsGuide);
  const [solve] = solvesOf(view.latest);
  const [scoredAt, setScoredAt] = useState<number>();
  if (on && solve && scoredAt === undefined) setScoredAt(sequence);
  if (!on && scoredAt !== undefined) setScoredAt(undefined);

  const sinceScoring = scoredAt === undefined ? undefined : sequence - scoredAt;
  const finished = view.ending !== undefined || (sinceScoring ?? 0) > FAREWELL;
  useEffect(() => {
    if (finished) showsGuide.set(false);
  }, [finished]);

  if (!on) return undefined;
  const lesson = lessonFor(view, sinceScoring !== undefined);
  const advice = t(`guide.${lesson}`, { best: TIERS[0].from });
  const suggested = lesson === "trace" ? cellsToTry(view) : [];
  if (!solve || sinceScoring !== 0 || view.ending) return { advice, suggested };
  const { length } = solve.text;
  const headline = t("guide.sum", { ...solve, length, hidden: solve.points - length });
  return { headline, advice, suggested };
}

function lessonFor(view: View, hasScored: boolean): Lesson {
  if (view.ending) return "again";
  return hasScored ? "onward" : searchLesson(view);
}

type Lesson = "radar" | "lines" | "trace" | "earn" | "guess" | "onward" | "again";

/** What a player who has yet to score should hear, whichever cells they have chosen so far. */
export function searchLesson(view: View): Lesson {
  const [first, second] = CELLS.filter(({ row, col }) => view.board[row]?.[col]?.kind === "letter");
  if (!first) return view.variant.difficulty === "hard" ? "lines" : "radar";
  if (!view.mayGuess) return "earn";
  const isLast = view.radar.some(
    (contact) => contact.kind === "cell" && isSameCell(contact, first),
  );
  return isLast && !second ? "trace" : "guess";
}

/** The hidden cells to the left of each letter that the player has found, and above it. */
function cellsToTry({ board }: View): Cell[] {
  const kindAt = (row: number, col: number): Face["kind"] | undefined => board[row]?.[col]?.kind;
  return CELLS.filter(
    ({ row, col }) =>
      kindAt(row, col) === "hidden" &&
      (kindAt(row, col + 1) === "letter" || kindAt(row + 1, col) === "letter"),
  );
}
