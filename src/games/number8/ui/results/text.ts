import { addCatalogue, type Text } from "#web/text/catalogue.ts";
import type { Summary } from "../../rules/state.ts";
import type { Sitter } from "../sitters.ts";

const en = {
  "went-out": "{{name}} went out!",
  "laid-last-phase": "{{name}} laid down the last phase!",
  "deck-ran-out": "The draw pile ran out three times",
  standstill: "Three times round, and nobody moved",
  wins: "{{name}} wins!",
  lowest: "The lowest score of all who finished.",
  tie: "{{names}} are tied. They replay the last phase, and the first to go out wins.",
  movesOn: "On to phase {{number}}",
  leaps: "Jackpot! On to phase {{number}}",
  staysOn: "Stays on phase {{number}}",
  reached: "Reached phase {{number}}",
  finished: "Finished every phase",
  penalty: "+{{count}}",
  next: "Next round",
  waiting: "Waiting for {{names}}",
  again: "Play Again",
  mainMenu: "Main Menu",
  check: "Check this game",
  seed: "The seed",
  look: "See the table",
  points_one: "{{count}} pt",
  points_other: "{{count}} pts",
};

export const useResultsText = addCatalogue("number8-results", { en });

/** How the round ended, as a headline. */
export function endingOf(
  t: Text<typeof en>,
  { ending }: Summary,
  sitters: readonly Sitter[],
): string {
  return t(ending.kind, { name: "seat" in ending ? sitters[ending.seat]?.name : undefined });
}
