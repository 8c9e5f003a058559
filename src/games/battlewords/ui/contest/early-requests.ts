// The requests that the page's inline script sends for a contest, beside the download of the game.
// Each is used only if its body is just what `callContestApi` would send, and is safe to repeat.

import { MINUTE } from "#engine/durations.ts";
import { type ApiRequest, apiRequest } from "#web/room/api-request.ts";
import { peekSetting } from "#web/saved/peek.ts";
import { parseGameId } from "../../contests/game-id.ts";

export function challengeRequest(asked: string): ApiRequest {
  return apiRequest("battlewords", "challenge", { id: parseGameId(asked), ...heldTokens() });
}

/** Only for today's puzzle, and only once the game has made this browser a token. */
export function dailyRequest(asked: string | undefined): ApiRequest | undefined {
  const offset = -new Date().getTimezoneOffset();
  // `dayAt` would bring the schema library into the page.
  const date = new Date(Date.now() + offset * MINUTE).toISOString().slice(0, 10);
  const tokens = heldTokens();
  if (!tokens.player || (asked ?? date) !== date) return undefined;
  const contest = { kind: "daily", date };
  return apiRequest("battlewords", "attempt", { contest, offset, ...tokens });
}

function heldTokens(): { player?: string; others?: string[] } {
  const held = peekSetting("battlewords:tokens");
  const [player, ...others] = Array.isArray(held) ? held : [];
  return { player, others: others.length > 0 ? others : undefined };
}
