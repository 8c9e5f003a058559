import type { Result } from "#engine/result.ts";
import { makingPlayer, refreshPlayer } from "../player/player.ts";
import { callApi } from "../room/api.ts";

/** Sends a request that may change which groups the player is in, and then has the home page know. */
export async function changeGroups<Answer extends object>(
  route: string,
  body: object,
): Promise<Result<Answer>> {
  const answer = await makingPlayer(() => callApi<Answer>("group", route, body));
  if (answer.ok) await refreshPlayer();
  return answer;
}
