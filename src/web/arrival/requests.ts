// The requests that shared screens make as they open. Each only reads, and is written exactly as the
// screen will send it, since that is how `callApi` recognises its answer.

import { type ApiRequest, apiRequest } from "../room/api-request.ts";
import { parseInvite } from "../room/invite.ts";

/** For a screen that calls `useRefreshedPlayer` or `useFreshPlayer`. Solo play must not ask it. */
export const PLAYER = apiRequest("player", "overview", {});

/** What a game's invite link asks, if the path is one. */
export function invitationNeeds(game: string, path: string): ApiRequest[] {
  if (!path.startsWith("/join/")) return [];
  const invite = parseInvite(path.slice("/join/".length));
  if (!invite) return [PLAYER];
  const seats = apiRequest("player", "seats", { room: invite.room });
  return [apiRequest(game, "invitation", invite), seats, PLAYER];
}
