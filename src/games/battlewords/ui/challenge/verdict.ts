import type { Target } from "../../contests/requests.ts";
import type { View } from "../../rules/view.ts";

export type Verdict = "more-points" | "quicker" | "level" | "slower" | "fewer-points";

/** What a finished game scored, and in what time. */
export function markOf({ score, clock }: View): Target {
  return { score, millis: clock.kind === "stopped" ? clock.took : 0 };
}

/** Score, then time. Times are compared as the players see them, in whole seconds. */
export function verdictOn(mark: Target, target: Target): Verdict {
  if (mark.score !== target.score)
    return mark.score > target.score ? "more-points" : "fewer-points";
  // Being quicker to give up is no win.
  if (mark.score === 0) return "level";
  const lead = Math.floor(target.millis / 1000) - Math.floor(mark.millis / 1000);
  if (lead === 0) return "level";
  return lead > 0 ? "quicker" : "slower";
}
