import type { Summary } from "../../rules/state.ts";
import type { Text } from "../../text/text.ts";
import type { Sitter } from "../sitters.ts";

/** How the round ended, as a headline. */
export function endingOf(t: Text, { ending }: Summary, sitters: readonly Sitter[]): string {
  return t(`results.${ending.kind}`, {
    name: "seat" in ending ? sitters[ending.seat]?.name : undefined,
  });
}
