import { accept, type Result } from "#engine/result.ts";
import { ask } from "./ask.ts";
import { tokens } from "./tokens.ts";

/** Takes every row that any of this browser's tokens made off the leaderboards, and counts them. */
export async function removePublicRows(): Promise<Result<number>> {
  let removed = 0;
  for (const player of tokens.get()) {
    const answer = await ask("remove-all", { player });
    if (!answer.ok) return answer;
    removed += answer.value.removed;
  }
  return accept(removed);
}
