import type { Millis } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import type { Move, View } from "#games/number-warmer/rules/game.ts";
import type { View as Number8View } from "#games/number8/rules/view.ts";
import { greedyMove } from "../number8/greedy.ts";
import type { Table } from "./load.ts";
import { type Seat, takeSeat } from "./seat.ts";

/** The host sits at the first server and the guests at the last. */
export type OpenTable = (urls: readonly string[]) => Promise<Table>;

export const openNumberWarmer: OpenTable = async (urls) => {
  const [near, far] = [urls[0], urls.at(-1)] as [string, string];
  const host = await takeSeat<View>(near, "number-warmer/host", { name: "Ann", started: true });
  const gameId = host.sees.value?.code;
  const guest = await takeSeat<View>(far, "number-warmer/join", { name: "Ben", gameId });
  return playOnceDealt([host, guest], guessSensibly);
};

export const openNumber8: OpenTable = async (urls) => {
  const [near, far] = [urls[0], urls.at(-1)] as [string, string];
  const host = await takeSeat<Number8View>(near, "number8/host", { name: "Ann" });
  const invite = { room: host.room, invite: host.sees.value?.invite };
  const seats = [host];
  for (const name of ["Ben", "Cat", "Dev"]) {
    seats.push(await takeSeat(far, "number8/join", { name, ...invite }));
  }
  await host.ask({ type: "start" });
  return playOnceDealt(seats, greedyMove);
};

/** Any number that fits the verdicts so far. */
function guessSensibly({ guesses }: View): Move {
  const possible = stillPossible(guesses);
  return { guess: possible[Math.floor(Math.random() * possible.length)] as number };
}

async function playOnceDealt<View>(
  seats: readonly Seat<View>[],
  choose: (view: View) => unknown,
): Promise<Table> {
  const tableAt = (seat: number): TableSnapshot<View> =>
    seats[seat]?.sees.value?.table as TableSnapshot<View>;
  const allSee = (isWanted: (table: TableSnapshot) => boolean): Promise<unknown> =>
    Promise.all(seats.map(({ sees }) => sees.until(({ table }) => table && isWanted(table))));

  async function playAgain(table: string): Promise<void> {
    for (const [number, seat] of seats.entries()) {
      await seat.ask({ type: "again", table });
      if (tableAt(number).id !== table) break;
    }
    await allSee(({ id }) => id !== table);
  }

  async function move(): Promise<Millis> {
    if (tableAt(0).outcome) await playAgain(tableAt(0).id);
    const mover = tableAt(0).waitingFor[0] as number;
    const { id: table, sequence, view } = tableAt(mover);
    const request = { type: "move", table, sequence, move: choose(view) };
    const sentAt = performance.now();
    await seats[mover]?.ask(request);
    await allSee((seen) => seen.sequence > sequence);
    return performance.now() - sentAt;
  }

  await allSee(() => true);
  return {
    move,
    close(): void {
      for (const seat of seats) seat.close();
    },
  };
}
