import type { Seat } from "../game.ts";
import type { Clocks } from "../game-time.ts";
import type { Kit } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { RoomQuota } from "./environment.ts";
import type { ServerMessage } from "./messages.ts";
import type { Change, RoomRecord } from "./record.ts";
import { isOnlyScreenChange, type SeatsHere } from "./seating/presence.ts";
import { seatOpenedBy } from "./seating/tickets.ts";
import { makeSnapshot, type Viewer } from "./snapshot.ts";
import { admit, type WatchPass } from "./watching.ts";

export type Send = (message: ServerMessage) => void;

/** The room's end of one connection. */
export interface Subscriber {
  /** A watcher connected with no seat. A player who loses their seat does not become one. */
  readonly role: "player" | "watcher";
  viewer: Viewer;
  /** Its page is in the background, or its device is locked. */
  isHidden?: boolean;
  /** The hash of the token that opened its seat. It keeps the seat for as long as that opens it. */
  readonly key?: string;
  /** What let a watcher in. It is cut off once that no longer would. */
  readonly pass?: WatchPass;
  readonly send: Send;
  readonly quota?: RoomQuota;
}

/** The players and watchers who are connected to a room in this process. */
export class Subscribers {
  readonly #all = new Set<Subscriber>();
  readonly #kit: Kit;
  readonly #clocks: Clocks;
  #lastQuota?: RoomQuota;
  /** Every move reads this, so it is kept until a subscriber comes, goes or changes. */
  #seats?: SeatsHere;

  constructor(kit: Kit, clocks: Clocks) {
    this.#kit = kit;
    this.#clocks = clocks;
  }

  get hasPlayers(): boolean {
    return this.seats.connected.length > 0;
  }

  get watchPasses(): WatchPass[] {
    return [...this.#all].flatMap(({ pass }) => pass ?? []);
  }

  get #players(): Subscriber[] {
    return [...this.#all].filter(({ role }) => role === "player");
  }

  get seats(): SeatsHere {
    this.#seats ??= seatsOf([...this.#all]);
    return this.#seats;
  }

  add(
    room: RoomRecord,
    held: readonly Seat[],
    send: Send,
    { quota, key: given, pass }: Pick<Subscriber, "quota" | "key" | "pass">,
  ): Subscriber {
    const seat = held.length === 1 ? held[0] : undefined;
    const place = seat === undefined ? undefined : room.places[seat];
    const key = given ?? (place?.kind === "person" ? place.key : undefined);
    const role = held.length === 0 ? "watcher" : "player";
    const subscriber: Subscriber = { role, viewer: { held, seat }, key, pass, send, quota };
    // Shown first, so that a view that throws leaves nobody subscribed.
    if (this.#show(subscriber, room)) this.#all.add(subscriber);
    this.#seats = undefined;
    return subscriber;
  }

  remove(subscriber: Subscriber): void {
    this.#all.delete(subscriber);
    this.#seats = undefined;
    if (subscriber.role === "player") this.#lastQuota = subscriber.quota;
  }

  setHidden(subscriber: Subscriber, isHidden: boolean): void {
    subscriber.isHidden = isHidden;
    this.#seats = undefined;
  }

  /** Shows a device that holds several seats the secrets of one of them, or of none. */
  look(subscriber: Subscriber, room: RoomRecord, seat: Seat | undefined): Result<void> {
    const { held } = subscriber.viewer;
    if (seat !== undefined && !held.includes(seat)) return refuse("not-your-seat");
    if (held.length > 1) subscriber.viewer = { held, seat };
    this.#show(subscriber, room);
    return accept(undefined);
  }

  showChange(room: RoomRecord, before: RoomRecord): void {
    if (isOnlyScreenChange(room, before)) return;
    const isNewDeal = room.table?.id !== before.table?.id;
    for (const subscriber of this.#all) {
      const { held } = subscriber.viewer;
      if (isNewDeal && held.length > 1) subscriber.viewer = { held };
      if (room.places !== before.places) this.#followSeat(subscriber, room);
      if (!this.#show(subscriber, room)) this.remove(subscriber);
    }
  }

  sendAll(message: ServerMessage): void {
    for (const { send } of this.#all) send(message);
  }

  /** Charges the first player whose quota allows it. If all have gone, the last to go pays. */
  async chargeAnyone(change: Change, before?: RoomRecord): Promise<Result<unknown>> {
    let charged: Result<unknown> = accept(undefined);
    for (const { quota } of this.hasPlayers ? this.#players : [{ quota: this.#lastQuota }]) {
      charged = (await quota?.charge(change, before)) ?? accept(undefined);
      if (charged.ok) break;
    }
    return charged;
  }

  /**
   * Seats are renumbered when open ones are removed, and one that is given up may go to a guest or
   * a bot. Where neither can happen, a player who has left is still shown how the game ended.
   */
  #followSeat(subscriber: Subscriber, room: RoomRecord): void {
    const { key, viewer } = subscriber;
    if (key === undefined || viewer.seat === undefined) return;
    const seat = seatOpenedBy(room, key);
    if (seat === viewer.seat) return;
    const areSeatsFixed = this.#kit.policy.start === "when-full";
    if (areSeatsFixed && room.places[viewer.seat]?.kind === "left") return;
    subscriber.viewer = { held: seat === undefined ? [] : [seat], seat };
    this.#seats = undefined;
  }

  /** Sends a snapshot. To someone who may no longer have one, it says so and returns false. */
  #show({ role, viewer, pass, send }: Subscriber, room: RoomRecord): boolean {
    if (role === "player" && viewer.held.length === 0) {
      send({ type: "no-seat" });
      return false;
    }
    const admitted = pass && admit(room, pass);
    if (admitted?.ok === false) {
      send({ type: "no-watch", refusal: admitted.refusal });
      return false;
    }
    const shownTo = admitted ? { ...viewer, watcher: admitted.value } : viewer;
    send({ type: "snapshot", snapshot: makeSnapshot(this.#kit, room, shownTo, this.#clocks) });
    return true;
  }
}

function seatsOf(subscribers: readonly Subscriber[]): SeatsHere {
  return {
    connected: subscribers.flatMap(({ viewer }) => viewer.held),
    onScreen: subscribers.flatMap(({ viewer, isHidden }) => (isHidden ? [] : viewer.held)),
  };
}
