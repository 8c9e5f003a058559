// The tab's title and the installed app's badge, which say that a table is waiting for the player.

import { useEffect, useEffectEvent } from "react";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { statusOf } from "#engine/room/summary.ts";
import { turnsInTitle } from "../frame/Page.tsx";
import { callApi } from "../room/api.ts";
import { findSeat, type HeldSeat, isSameSeat } from "../saved/seats.ts";
import { useObservable } from "../state/observable.ts";
import { useIsVisible } from "../state/useIsVisible.ts";
import { inTurn, isPlayerCurrent, player, refreshPlayer } from "./player.ts";
import { replaceTable } from "./tables.ts";

/** For a page that lists tables. Without an answer the title claims nothing, and the badge stays. */
export function useTurnsOfList(): void {
  const tables = useObservable(player)?.tables ?? [];
  const isCurrent = useObservable(isPlayerCurrent);
  const waiting = isCurrent ? tables.filter(({ isYourTurn }) => isYourTurn).length : undefined;
  useTitle(waiting ?? 0);
  useBadge(waiting);
}

/** For a table's own page. It also tells the server once the player has seen the game's ending. */
export function useTurnAtTable(held: HeldSeat, snapshot: Snapshot | undefined): void {
  const { game, room, seat } = held;
  const status =
    snapshot && statusOf(snapshot, snapshot.seat ?? seat, snapshot.table?.waitingFor ?? []);
  const others = useObservable(player)?.tables.filter((table) => !isSameSeat(table, held)) ?? [];
  useTitle(status?.isYourTurn ? "here" : 0);
  const waiting = status && [status, ...others].filter(({ isYourTurn }) => isYourTurn).length;
  useBadge(useObservable(isPlayerCurrent) ? waiting : undefined);

  const isVisible = useIsVisible();
  // The badge counts the other tables too, which may have changed while the player was elsewhere.
  const hasSlowTurn = snapshot !== undefined && isRelaxed(snapshot) && status?.isYourTurn;
  // biome-ignore lint/correctness/useExhaustiveDependencies: hours may pass between Relaxed turns
  useEffect(() => {
    if (isVisible || !isPlayerCurrent.get()) void refreshPlayer();
  }, [isVisible, hasSlowTurn]);

  const seen = isVisible && status?.stage === "ended" ? status.table : undefined;
  useEffect(() => {
    if (seen)
      void inTurn(() => callApi("player", "dismiss", { room, seat, stage: "ended", table: seen }));
  }, [room, seat, seen]);

  // The next screen may list the tables before the server has been asked again.
  const correctList = useEffectEvent(() => {
    if (seen || !findSeat(room, seat)) replaceTable(held, undefined);
    else if (status) replaceTable(held, { game, room, seat, ...status });
  });
  useEffect(() => () => correctList(), []);
}

function useTitle(turns: "here" | number): void {
  useEffect(() => {
    turnsInTitle.set(turns);
    return () => turnsInTitle.set(0);
  }, [turns]);
}

/** Only some browsers have a badge, and only over HTTPS. They refuse it until the app is installed. */
function useBadge(count: number | undefined): void {
  useEffect(() => {
    if (count === undefined) return;
    const shown = count > 0 ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.();
    shown?.catch(() => {});
  }, [count]);
}
