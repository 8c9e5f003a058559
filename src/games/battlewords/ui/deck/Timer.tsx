import type { ReactNode } from "react";
import type { Clock } from "../../rules/state.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useElapsed } from "./useElapsed.ts";

export function Timer({ clock }: { readonly clock: Clock }): ReactNode {
  return <span role="timer">{stopwatch(useElapsed(clock))}</span>;
}
