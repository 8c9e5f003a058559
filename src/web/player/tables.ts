// The player's tables: the server's list, with the seats that only this browser knows of.

import { useEffect, useState } from "react";
import type { TableSummary } from "#engine/api/player.ts";
import type { TableStatus } from "#engine/room/summary.ts";
import { callApi } from "../room/api.ts";
import {
  amendSeat,
  type HeldSeat,
  heldSeats,
  isSameSeat,
  newestFirst,
  type SeatAddress,
} from "../saved/seats.ts";
import { useObservable } from "../state/observable.ts";
import { inTurn, isPlayerCurrent, player } from "./player.ts";

export interface OwnSeat extends Pick<TableSummary, "game" | "room" | "seat" | "players"> {
  /** Absent unless the server has just said so. */
  readonly status?: TableStatus;
}

/**
 * The seats to go back to, beginning with those that wait for the player. A game's own screen also
 * offers, `withEnded`, this browser's tables whose result has been seen, for a rematch.
 */
export function useOwnSeats({ withEnded = false } = {}): OwnSeat[] {
  const overview = useObservable(player);
  const isCurrent = useObservable(isPlayerCurrent);
  const held = useObservable(heldSeats).filter((seat) => {
    const isServersToList = overview !== undefined && seat.player === overview.id;
    return !seat.finished && (!isServersToList || (withEnded && seat.betweenGames));
  });
  const seats = mergeSeats(overview?.tables ?? [], held);
  return isCurrent ? seats : seats.map((seat) => ({ ...seat, status: undefined }));
}

/** Every seat that the player or this browser has in a room. Undefined while the server is asked. */
export function useSeatsInRoom(room: string | undefined): OwnSeat[] | undefined {
  const held = useObservable(heldSeats).filter((seat) => seat.room === room);
  const [found, setFound] = useState<{ room: string; seats: TableSummary[] }>();
  useEffect(() => {
    if (!room) return;
    void callApi<{ seats: TableSummary[] }>("player", "seats", { room }).then((answer) =>
      setFound({ room, seats: answer.ok ? answer.value.seats : [] }),
    );
  }, [room]);
  if (!room) return [];
  return found?.room === room ? mergeSeats(found.seats, held) : undefined;
}

/** Of the seats that only this browser knows, those between games come last. */
function mergeSeats(tables: readonly TableSummary[], held: readonly HeldSeat[]): OwnSeat[] {
  const others = newestFirst(held)
    .filter((seat) => !tables.some((table) => isSameSeat(table, seat)))
    .sort((one, other) => Number(one.betweenGames ?? false) - Number(other.betweenGames ?? false))
    .map(({ game, room, seat, players, own = seat }) => ({
      ...{ game, room, seat },
      players: [...players.slice(own), ...players.slice(0, own)],
    }));
  const listed = tables.map((table) => ({ ...table, status: table }));
  return [...listed, ...others];
}

/** Takes a table off the list, on every device. Its address still opens it. */
export async function dismissTable({ room, seat, status }: OwnSeat): Promise<void> {
  const address = { room, seat };
  const { stage, table } = status ?? listedTable(address) ?? {};
  // With no player, the seat is claimed again later, and the server then hears of this too.
  amendSeat(address, { finished: true, player: undefined });
  replaceTable(address, undefined);
  if (!stage) return;
  await inTurn(async () => {
    const answer = await callApi("player", "dismiss", { ...address, stage, table });
    if (!answer.ok) return;
    // An overview that was already on its way may have listed it again.
    replaceTable(address, undefined);
    amendSeat(address, { finished: true, player: player.get()?.id });
  });
}

/** Corrects the list from what a table's own page knows, until the server is next asked. */
export function replaceTable(address: SeatAddress, table: TableSummary | undefined): void {
  const overview = player.get();
  if (!overview) return;
  const tables = [
    ...(table ? [table] : []),
    ...overview.tables.filter((each) => !isSameSeat(each, address)),
  ];
  tables.sort((one, other) => Number(other.isYourTurn) - Number(one.isYourTurn));
  player.set({ ...overview, tables });
}

function listedTable(address: SeatAddress): TableSummary | undefined {
  return player.get()?.tables.find((table) => isSameSeat(table, address));
}
