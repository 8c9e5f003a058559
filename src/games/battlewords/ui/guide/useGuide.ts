import { useEffect, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useObservable } from "#web/observable.ts";
import type { Cell } from "../../rules/board.ts";
import { TIERS } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { solvesOf } from "../console/news.ts";
import { cellsToTry, type Lesson, searchLesson } from "./lessons.ts";
import { showsGuide } from "./shows-guide.ts";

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
