import type { Seat } from "#engine/game.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { RoundPlay } from "../../review/mistakes.ts";
import type { RoundLuck } from "../../review/tally.ts";
import type { RoundSpan } from "../../review/worker-api.ts";
import { callReviewWorker } from "../../review/worker-client.ts";
import type { View } from "../../rules/view.ts";
import type { JournalLoader } from "../check/CheckGame.tsx";

/** The quick half of a review, which is the same for every player. */
export interface LuckAnalysis {
  readonly span: RoundSpan;
  readonly rounds: readonly RoundLuck[];
}

export async function analyseLuck(
  loadJournal: JournalLoader,
  { id, view }: TableSnapshot<View>,
): Promise<Result<LuckAnalysis>> {
  const loaded = await loadJournal();
  if (!loaded.ok) return loaded;
  // After a rematch the room has another table's journal.
  if (loaded.value?.[0].table !== id) return refuse("moves-lost");
  const span = {
    journal: loaded.value as RoundSpan["journal"],
    first: view.stage.kind === "over" ? 1 : view.roundNumber,
    last: view.roundNumber,
  };
  const rounds = await resultOf(callReviewWorker((api) => api.luck(span)));
  return rounds.ok ? accept({ span, rounds: rounds.value }) : rounds;
}

export function analysePlay(span: RoundSpan, seat: Seat): Promise<Result<RoundPlay[]>> {
  return resultOf(callReviewWorker((api) => api.play(span, seat)));
}

function resultOf<Value>(answer: Promise<Value | undefined>): Promise<Result<Value>> {
  return answer.then(
    (value) => (value ? accept(value) : refuse("moves-lost")),
    () => refuse("review-failed"),
  );
}
