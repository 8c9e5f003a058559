// The steps of linking that need more of the page than one request.

import { use, useEffect } from "react";
import type { LinkOffer, LinkRequest } from "#engine/device.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { loadRegistry } from "../backup/registry.ts";
import { Shelf } from "../game-box.ts";
import { player, refreshPlayer } from "../player/player.ts";
import { callApi } from "../room/api.ts";
import { recallName } from "../saved/player-name.ts";
import { forgetSeat } from "../saved/seats.ts";
import { useObservable } from "../state/observable.ts";

/** Makes a code, and makes sure that the player has this browser's seats and name to pass on. */
export async function makeOffer(): Promise<Result<unknown>> {
  const offered = await callApi<LinkOffer>("link", "offer", {});
  if (!offered.ok) return offered;
  const name = recallName();
  const known = await refreshPlayer();
  if (known.ok && !known.value) return refuse("no-cookie");
  if (name && !player.get()?.name) await callApi("player", "rename", { name });
  return offered;
}

export async function readOffer(): Promise<Result<LinkOffer | undefined>> {
  const answer = await callApi<{ offer?: LinkOffer }>("link", "offered", {});
  return answer.ok ? accept(answer.value.offer) : answer;
}

/** Seats that this browser holds are claimed first, so that it is warned before it shares them. */
export async function askToLink(code: string): Promise<Result<unknown>> {
  await refreshPlayer();
  const asked = await callApi<LinkRequest>("link", "ask", { code });
  if (!asked.ok) return asked;
  const known = await refreshPlayer();
  return known.ok && !known.value ? refuse("no-cookie") : asked;
}

/** Drops the tickets to the player's tables. A linked browser gets new ones by its cookie. */
export function forgetTickets(): void {
  for (const table of player.get()?.tables ?? []) forgetSeat(table);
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
