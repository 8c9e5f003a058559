// The steps of linking that need more of the page than one request.

import { use, useEffect } from "react";
import type { LinkOffer, LinkRequest } from "#engine/api/device.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { loadRegistry } from "../backup/registry.ts";
import { Shelf } from "../game-box.ts";
import { isPlayerCurrent, makingPlayer, player, refreshPlayer } from "../player/player.ts";
import { callApi } from "../room/api.ts";
import { useObservable } from "../state/observable.ts";

export function makeOffer(): Promise<Result<unknown>> {
  return sendAsPlayer("offer", {});
}

export async function readOffer(): Promise<Result<LinkOffer | undefined>> {
  const answer = await callApi<{ offer?: LinkOffer }>("link", "offered", {});
  return answer.ok ? accept(answer.value.offer) : answer;
}

/** Seats that this browser holds are claimed first, so that it is warned before it shares them. */
export async function lookAtCode(code: string): Promise<Result<LinkRequest>> {
  if (!isPlayerCurrent.get()) await refreshPlayer();
  return callApi("link", "look", { code });
}

export function askToLink(code: string): Promise<Result<unknown>> {
  return sendAsPlayer("ask", { code });
}

/** Sends a request that makes a player if need be, and gives that player this browser's seats. */
async function sendAsPlayer(route: string, body: object): Promise<Result<unknown>> {
  const sent = await makingPlayer(() => callApi("link", route, body));
  if (!sent.ok) return sent;
  const known = await refreshPlayer();
  return known.ok && !known.value ? refuse("no-cookie") : sent;
}

/** Makes this browser's leaderboard tokens the player's, and takes in those of a linked device. */
export function useSharedHistory(): void {
  const boxes = use(Shelf);
  const id = useObservable(player)?.id;
  useEffect(() => {
    if (id === undefined) return;
    // If the games' code does not download, their own pages do the same when they are opened.
    loadRegistry(boxes).then(
      ({ sync }) => sync(),
      () => {},
    );
  }, [boxes, id]);
}
