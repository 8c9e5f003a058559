// Who is sent a push when the turn moves. A room announces each turn once, on the server that stored
// it, and nothing is ever sent again, so a turn has at most one push however many servers there are.

import type { PushMessage } from "#engine/api/push.ts";
import type { Millis, Seat } from "#engine/game.ts";
import type { RoomEnvironment, TurnEvent } from "#engine/room/environment.ts";
import { hasEnded } from "#engine/room/play.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { isOnScreen } from "#engine/room/seating/presence.ts";
import { seatWithKey } from "#engine/room/seating/tickets.ts";
import { namesOf } from "#engine/room/snapshot.ts";
import type { SeatRow } from "../database/storage.ts";
import type { PlayerSeats } from "../players/seats.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { ServedGame } from "../served-game.ts";
import { PushQueue } from "./queue.ts";
import type { PushSender } from "./sender.ts";
import type { PushSubscriptions } from "./subscriptions.ts";

/** Whoever has just started or joined a game is dealt in before their page has connected. */
export const ARRIVAL_GRACE: Millis = 5000;

/** Where a push reads what it says of a table. */
export interface TableSources {
  readonly games: readonly Pick<ServedGame, "id" | "title">[];
  readonly rooms: Pick<Rooms, "find">;
  readonly seats: Pick<PlayerSeats, "describe">;
}

interface Dependencies extends TableSources, Pick<RoomEnvironment, "wait" | "report"> {
  readonly subscriptions: PushSubscriptions;
  readonly sender: PushSender;
}

/** A push that one device is to be sent, unless things change first. */
interface DuePush {
  readonly kind: PushMessage["kind"];
  /** The record that called for it. */
  readonly room: RoomRecord;
  readonly device: string;
  readonly seat: Pick<SeatRow, "key" | "seat">;
  /** The keys of all the seats that the player has in the room. */
  readonly playerKeys: readonly string[];
}

/** Tells players who are not looking that it is their turn, or that their game has ended. */
export class TurnPushes {
  readonly #dependencies: Dependencies;
  readonly #queues = new Map<string, PushQueue>();
  readonly #running = new Set<Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** Returns at once. If everyone concerned has the table on screen, it makes no query. */
  onTurn(event: TurnEvent): void {
    const { room } = event;
    if (room.places.every(isOnScreen)) return;
    const kind = hasEnded(room) ? "ended" : "your-turn";
    const concerned = kind === "ended" ? [...room.places.keys()] : event.added;
    const keys = concerned.flatMap((seat) => keyIfUnaware(room, seat, kind) ?? []);
    // Nobody is kept waiting at a table for one.
    if (keys.length === 0 || room.places.length === 1) return;
    void this.#run(() => this.#enqueue(room, kind, keys));
  }

  /** Drops whatever has not been sent. It waits for queries, and never for a push service. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running);
  }

  async #enqueue(room: RoomRecord, kind: DuePush["kind"], keys: readonly string[]): Promise<void> {
    const { subscriptions, sender, wait, report } = this.#dependencies;
    const { signal } = this.#stopping;
    // Even no wait lets the move's own answer go first.
    await wait(kind === "your-turn" && room.table?.sequence === 0 ? ARRIVAL_GRACE : 0, signal);
    if (signal.aborted) return;
    const rows = await subscriptions.inRoom(room.id);
    for (const device of new Set(rows.map((row) => row.device))) {
      const own = rows.filter((row) => row.device === device);
      const row = own.find(({ key }) => keys.includes(key));
      const service = row && sender.findService(row.endpoint);
      if (!row || !service) continue;
      const push = { kind, room, device, seat: row, playerKeys: own.map(({ key }) => key) };
      const queue = this.#queues.get(service) ?? new PushQueue();
      this.#queues.set(service, queue);
      if (!queue.add({ device, run: () => this.#run(() => this.#sendIfStillDue(push)) })) {
        report(new Error(`Too many pushes are waiting for the ${service} push service`));
      }
    }
  }

  async #sendIfStillDue(push: DuePush): Promise<void> {
    const { games, rooms, seats, subscriptions, sender } = this.#dependencies;
    const { kind, room, device, seat } = push;
    const subscription = await subscriptions.ofDevice(device);
    if (subscription?.server_key !== sender.serverKey) return;
    const { tables } = await seats.describe(subscription);
    if (!isStillDue(push, await rooms.find(room.id))) return;

    const own = seatWithKey(room, seat.key);
    const message: PushMessage = {
      kind,
      language: subscription.language,
      game: games.find(({ id }) => id === room.game)?.title ?? room.game,
      others: namesOf(room.places.filter((_, each) => each !== own)),
      path: `/${room.game}/${room.id}/${seat.seat}`,
      waiting: tables.filter(({ isYourTurn }) => isYourTurn).length,
    };
    const result = await sender.send(subscription, message, this.#stopping.signal);
    if (result === "expired") await subscriptions.dropExpired(subscription);
  }

  /** Never rejects. Once stopping, it starts nothing. */
  async #run(work: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    if (signal.aborted) return;
    const running = work().catch((error: unknown) => {
      if (!signal.aborted) this.#dependencies.report(error);
    });
    this.#running.add(running);
    await running;
    this.#running.delete(running);
  }
}

/** The key of the person in a seat, unless they can see the table or a bot has their turn. */
function keyIfUnaware(room: RoomRecord, seat: Seat, kind: DuePush["kind"]): string | undefined {
  const place = room.places[seat];
  if (place?.kind !== "person" || isOnScreen(place)) return undefined;
  return kind === "your-turn" && place.standIn ? undefined : place.key;
}

function isStillDue(push: DuePush, now: RoomRecord | undefined): boolean {
  const { kind, room, playerKeys } = push;
  if (!now || now.table?.id !== room.table?.id) return false;
  const seat = seatWithKey(now, push.seat.key);
  if (seat === undefined || !keyIfUnaware(now, seat, kind)) return false;
  if (playerKeys.some((key) => isOnScreen(now.places[seatWithKey(now, key) ?? -1]))) return false;
  // `since` changes when the seat moves, so a later turn of the same seat is not taken for this one.
  return kind === "ended" || (!hasEnded(now) && now.table?.since[seat] === room.table?.since[seat]);
}
