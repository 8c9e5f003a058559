import { once } from "node:events";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { ServerMessage, Ticket } from "#engine/room/messages.ts";
import { PatchReader } from "#engine/room/patch.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import type { Move, View } from "#games/number-warmer/rules/game.ts";
import type { View as Number8View } from "#games/number8/rules/view.ts";
import { greedyMove } from "../number8/greedy.ts";
import { Latest } from "./latest.ts";
import type { Table } from "./load.ts";

/** The pages ask for patches. A program that was written for 0.1.0 is sent whole snapshots. */
export type Updates = "patches" | "snapshots";

/** The host sits at the first server and the guests at the last. */
export type OpenTable = (urls: readonly string[], updates?: Updates) => Promise<Table>;

export const openNumberWarmer: OpenTable = async (urls, updates) => {
  const [near, far] = [urls[0], urls.at(-1)] as [string, string];
  const host = await takeSeat<View>(
    near,
    "number-warmer/host",
    { name: "Ann", started: true },
    updates,
  );
  const gameId = host.sees.value?.code;
  const guest = await takeSeat<View>(far, "number-warmer/join", { name: "Ben", gameId }, updates);
  return playOnceDealt([host, guest], guessSensibly);
};

export const openNumber8: OpenTable = async (urls, updates) => {
  const [near, far] = [urls[0], urls.at(-1)] as [string, string];
  const host = await takeSeat<Number8View>(near, "number8/host", { name: "Ann" }, updates);
  const invite = { room: host.room, invite: host.sees.value?.invite };
  const seats = [host];
  for (const name of ["Ben", "Cat", "Dev"]) {
    seats.push(await takeSeat(far, "number8/join", { name, ...invite }, updates));
  }
  await host.ask({ type: "start" });
  return playOnceDealt(seats, greedyMove);
};

/** One person and two bots. */
export const openRelaxedNumber8: OpenTable = async ([url = ""]) => {
  const host = await takeSeat<Number8View>(url, "number8/host", { name: "Ann", pace: "relaxed" });
  await host.ask({ type: "seat-bot", seat: 1, name: "Maggie", bot: "easy:maggie" });
  await host.ask({ type: "seat-bot", seat: 2, name: "Homer", bot: "easy:homer" });
  await host.ask({ type: "start" });
  return playOnceDealt([host], greedyMove);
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
    const seen = allSee((shown) => shown.sequence > sequence).then(() => performance.now());
    const [seenAt] = await Promise.all([seen, seats[mover]?.ask(request)]);
    return seenAt - sentAt;
  }

  await allSee(() => true);
  return {
    move,
    close(): void {
      for (const seat of seats) seat.close();
    },
  };
}

/** One player's socket to Rumpus. */
interface Seat<View> {
  readonly sees: Latest<Snapshot<View>>;
  /** Throws unless the request is accepted. */
  ask(request: object): Promise<void>;
  close(): void;
}

/** Gets a ticket from a route, and sits down with it. */
export async function takeSeat<View>(
  url: string,
  route: string,
  body: object,
  updates: Updates = "patches",
): Promise<Seat<View> & Ticket> {
  const response = await fetch(`${url}/api/${route}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`Rumpus refused ${route}: ${await response.text()}`);
  const answer: Ticket | { readonly ticket: Ticket } = await response.json();
  const ticket = "ticket" in answer ? answer.ticket : answer;

  const sees = new Latest<Snapshot<View>>();
  const answers = new Latest<ServerMessage>();
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  const reader = new PatchReader<View>();
  socket.onmessage = ({ data }) => {
    const message = reader.read(JSON.parse(data));
    if (!message) throw new Error("Rumpus left out a patch");
    if (message.type === "snapshot") sees.hear(message.snapshot);
    else answers.hear(message);
  };
  await once(socket, "open");
  const patches = updates === "patches" || undefined;
  socket.send(JSON.stringify({ type: "hello", room: ticket.room, token: ticket.token, patches }));
  await sees.until(() => true);

  async function ask(request: object): Promise<void> {
    const id = freshId();
    socket.send(JSON.stringify({ ...request, id }));
    const answer = await answers.until((heard) => heard.type !== "accepted" || heard.id === id);
    if (answer.type !== "accepted") throw new Error(`Rumpus answered ${JSON.stringify(answer)}`);
  }

  return { ...ticket, sees, ask, close: () => socket.close() };
}
