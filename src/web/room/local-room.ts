import type { Journal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import type { RoomEnvironment } from "#engine/room/environment.ts";
import { makeLiveEnvironment } from "#engine/room/live-environment.ts";
import type { RoomRequest, ServerMessage } from "#engine/room/messages.ts";
import type { Change, RoomPlan } from "#engine/room/record.ts";
import { type Connection, Room } from "#engine/room/room.ts";
import { makeSnapshot } from "#engine/room/snapshot.ts";
import { suspectNewRelease } from "../offline/new-release.ts";
import { noteMove, takeNotedMove } from "../saved/move-note.ts";
import { channelOf, SlotStore } from "../saved/slot-store.ts";

/** Stores outlive screens, so that a game that could not be saved survives a visit to the home page. */
const stores = new Map<string, SlotStore>();

/** Runs the room in one storage slot for a screen, as the server does for a socket. */
export class LocalRoom {
  readonly #kit: Kit;
  readonly #slot: string;
  readonly #store: SlotStore;
  readonly #environment: RoomEnvironment;
  readonly #deliver: (message: ServerMessage) => void;
  #otherTabs?: BroadcastChannel;
  #open?: { readonly room: Room; readonly connection: Connection };
  #botsPaused = false;
  #queue: Promise<void> = Promise.resolve();

  constructor(kit: Kit, slot: string, deliver: (message: ServerMessage) => void) {
    this.#kit = kit;
    this.#slot = slot;
    this.#deliver = deliver;
    const store = stores.get(slot) ?? new SlotStore(slot, kit.game);
    stores.set(slot, store);
    this.#store = store;
    this.#environment = makeLiveEnvironment({
      report(error: unknown): void {
        console.error(error);
        // A bot's worker is a file of the release, and may be gone.
        suspectNewRelease();
      },
      store: {
        load: (id) => store.load(id),
        commit: async (change) => {
          const shown = this.#showEarly(change);
          const result = await store.commit(change);
          if (shown) takeNotedMove(slot, kit.game);
          if (result === "saved") this.#otherTabs?.postMessage("changed");
          return result;
        },
      },
    });
  }

  attach(): void {
    this.#otherTabs = channelOf(this.#slot);
    this.#otherTabs.onmessage = () => void this.#enqueue(() => this.#catchUp());
    void this.#enqueue(() => this.#finishNotedMove());
    void this.#enqueue(() => this.#catchUp());
  }

  detach(): void {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
    void this.#enqueue(() => this.#close());
  }

  /** Replaces whatever the slot holds with a new room. */
  begin(plan: RoomPlan): Promise<void> {
    return this.#enqueue(async () => {
      await this.#close();
      try {
        await Room.create(this.#kit, this.#environment, plan);
      } finally {
        await this.#catchUp();
      }
    });
  }

  request(request: RoomRequest): void {
    void this.#enqueue(async () => {
      if (this.#open) await this.#open.connection.request(request);
      else this.#deliver({ type: "refused", id: request.id, refusal: { code: "not-started" } });
    });
  }

  pauseBots(paused: boolean): void {
    this.#botsPaused = paused;
    this.#open?.room.pauseBots(paused);
  }

  journal(): Promise<Journal | undefined> {
    return this.#store.journal();
  }

  /** Opening, replacing and closing all wait on storage, and must not overlap. */
  #enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(console.error);
    return done;
  }

  /**
   * IndexedDB takes longer than a frame, so a solo player sees their move first. It is still not
   * answered until it is stored, and if another tab got in first the room shows that instead.
   */
  #showEarly(change: Change): boolean {
    const { room, line } = change;
    const isSoloMove = room.places.length === 1 && line?.kind === "move";
    if (!isSoloMove || !noteMove(this.#slot, change)) return false;
    const snapshot = makeSnapshot(this.#kit, room, { held: [0], seat: 0 }, this.#environment);
    this.#deliver({ type: "snapshot", snapshot });
    return true;
  }

  /** Stores a move that was shown just before a reload. If it is there already, it is refused. */
  async #finishNotedMove(): Promise<void> {
    const move = takeNotedMove(this.#slot, this.#kit.game);
    if (move && move.room.id === (await this.#store.current())?.id) await this.#store.commit(move);
  }

  async #catchUp(): Promise<void> {
    const record = await this.#store.current();
    if (this.#open && this.#open.room.record.id === record?.id)
      return void (await this.#open.room.refresh());
    await this.#close();
    if (!record) return this.#deliver({ type: "no-seat" });

    const room = new Room(this.#kit, this.#environment, record);
    room.pauseBots(this.#botsPaused);
    const people = record.places.flatMap((place, seat) => (place.kind === "person" ? [seat] : []));
    const connection = room.connect(people, (message) => {
      // Another tab has put a new room in the slot: follow it there.
      if (message.type === "no-seat") void this.#enqueue(() => this.#catchUp());
      else this.#deliver(message);
    });
    this.#open = { room, connection };
  }

  async #close(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    open?.connection.close();
    await open?.room.settled();
  }
}

/** Forgets what is held in memory, as a reload would. */
export function forgetLocalRooms(): void {
  stores.clear();
}
