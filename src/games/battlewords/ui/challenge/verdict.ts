import type { Target } from "../../contests/requests.ts";
import type { View } from "../../rules/view.ts";

type Verdict = "more-points" | "quicker" | "level" | "slower" | "fewer-points";

/** What a finished game scored, and in what time. */
export function scoreAndTimeOf({ score, clock }: View): Target {
  return { score, millis: clock.kind === "stopped" ? clock.took : 0 };
}

/** Score, then time. Times are compared as the players see them, in whole seconds. */
export function verdictOn(result: Target, target: Target): Verdict {
  if (result.score !== target.score)
    return result.score > target.score ? "more-points" : "fewer-points";
  // Being quicker to give up is no win.
  if (result.score === 0) return "level";
  const lead = Math.floor(target.millis / 1000) - Math.floor(result.millis / 1000);
  if (lead === 0) return "level";
  return lead > 0 ? "quicker" : "slower";
}
