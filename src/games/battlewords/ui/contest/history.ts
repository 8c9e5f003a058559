import { useEffect, useState } from "react";
import { mayHavePlayer } from "#web/copy/choice.ts";
import { restoreDailies } from "../daily/daily-puzzle.ts";
import { callContestApi } from "./api.ts";
import { knownChallenges } from "./known-challenges.ts";
import { tokens, uniteTokens } from "./tokens.ts";

/**
 * Makes this browser's tokens the player's, and takes in the tokens, challenges and dailies that the
 * server has for them. For someone who has only played alone it sends nothing.
 */
export async function restoreHistory(): Promise<void> {
  if (!mayHaveHistory()) return;
  const answer = await callContestApi("history", {});
  if (!answer.ok) return;
  const { tokens: known, challenges, dailies } = answer.value;
  const [player] = known;
  if (player === undefined) return;
  // The server's order is kept, so that every device plays under the same token if it loses them.
  const united = uniteTokens(known, tokens.get());
  if (united.join() !== tokens.get().join()) tokens.set(united);

  for (const challenge of challenges) {
    if (!knownChallenges.find(challenge.id))
      knownChallenges.set(challenge.id, { ...challenge, player });
  }
  restoreDailies(dailies);
}

/** For a screen that shows challenges or dailies, which another device may have added to. */
export function useRestoredHistory(): void {
  // Read before a first attempt makes a token, which has no history yet.
  const [isWanted] = useState(mayHaveHistory);
  useEffect(() => {
    if (isWanted) void restoreHistory();
  }, [isWanted]);
}

function mayHaveHistory(): boolean {
  return mayHavePlayer() || tokens.get().length > 0;
}
