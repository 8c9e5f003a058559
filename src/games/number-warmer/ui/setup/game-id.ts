import { accept, type Result, refuse } from "#engine/result.ts";
import { callApi } from "#web/room/api.ts";
import { label } from "../../label.ts";

/** The query with which the lobby opens ready to join a game. */
export const ID_QUERY = "join";

/** For the code box: the lobby's address with this game ID filled in, if a game is waiting there. */
export async function findGame(text: string): Promise<Result<string> | undefined> {
  const [, digits] = /^#?(\d{1,3})\.?$/.exec(text) ?? [];
  if (!digits) return undefined;
  const gameId = Number(digits);
  const checked = await callApi(label.id, "check-id", { gameId });
  if (checked.ok) return accept(`/${label.id}?${ID_QUERY}=${gameId}`);
  return checked.refusal.code === "no-open-seat" ? refuse("no-game-waiting") : checked;
}
