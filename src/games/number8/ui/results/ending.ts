import type { Summary } from "../../rules/state.ts";
import type { Text } from "../../text/text.ts";
import type { SeatedPlayer } from "../players.ts";

/** How the round ended, as a headline. */
export function endingOf(t: Text, { ending }: Summary, players: readonly SeatedPlayer[]): string {
  return t(`results.${ending.kind}`, {
    name: "seat" in ending ? players[ending.seat]?.name : undefined,
  });
}
