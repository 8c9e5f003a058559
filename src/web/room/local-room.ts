import type { Journal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { RoomClient } from "#engine/room/client.ts";
import type { RoomEnvironment } from "#engine/room/environment.ts";
import { makeLiveEnvironment } from "#engine/room/live-environment.ts";
import type { RoomRequest, ServerMessage } from "#engine/room/messages.ts";
import type { Change, RoomPlan } from "#engine/room/record.ts";
import { type Connection, Room } from "#engine/room/room.ts";
import { makeSnapshot } from "#engine/room/snapshot.ts";
import { suspectNewRelease } from "../offline/new-release.ts";
import { noteReplaced } from "../saved/copy-notes.ts";
import { LocalRoomStore, openChangeChannel } from "../saved/local-room-store.ts";
import { noteSave } from "../saved/saves.ts";
import { savePendingMove, takePendingMove } from "../saved/tab-storage.ts";

/** Stores outlive screens, so that a game that could not be saved survives a visit to the home page. */
const stores = new Map<string, LocalRoomStore>();

export interface BeginOptions {
  /** Does nothing if a saved room has turned up meanwhile, as from the player's copy. */
  readonly ifNone?: boolean;
}

/** Runs a game's saved room for a screen, as the server does for a socket. */
export class LocalRoom<View, Move> {
  readonly client = new RoomClient<View, Move>((request) => this.#request(request));
  readonly #kit: Kit;
  readonly #store: LocalRoomStore;
  readonly #environment: RoomEnvironment;
  #otherTabs?: BroadcastChannel;
  #open?: { readonly room: Room; readonly connection: Connection };
  #botsPaused = false;
  #queue: Promise<void> = Promise.resolve();

  constructor(kit: Kit) {
    this.#kit = kit;
    const store = stores.get(kit.game.id) ?? new LocalRoomStore(kit.game);
    stores.set(kit.game.id, store);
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
          if (shown) takePendingMove(kit.game);
          if (result !== "saved") return result;
          this.#otherTabs?.postMessage("changed");
          noteSave();
          return result;
        },
      },
    });
  }

  attach(): void {
    this.#otherTabs = openChangeChannel(this.#kit.game.id);
    this.#otherTabs.onmessage = () => void this.#enqueue(() => this.#catchUp());
    void this.#enqueue(() => this.#finishPendingMove());
    void this.#enqueue(() => this.#catchUp());
  }

  detach(): void {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
    void this.#enqueue(() => this.#close());
  }

  /** Replaces the saved room with a new one. */
  readonly begin = (plan: RoomPlan, { ifNone }: BeginOptions = {}): Promise<void> =>
    this.#enqueue(async () => {
      const before = this.#open?.room.record.id;
      if (ifNone && before) return;
      await this.#close();
      try {
        const created = await Room.create(this.#kit, this.#environment, plan);
        if (created.ok && before) noteReplaced(before);
      } finally {
        await this.#catchUp();
      }
    });

  readonly journal = (): Promise<Journal | undefined> => this.#store.journal();

  pauseBots(paused: boolean): void {
    this.#botsPaused = paused;
    this.#open?.room.pauseBots(paused);
  }

  #request(request: RoomRequest): void {
    void this.#enqueue(async () => {
      if (this.#open) await this.#open.connection.request(request);
      else this.#deliver({ type: "refused", id: request.id, refusal: { code: "not-started" } });
    });
  }

  #deliver(message: ServerMessage): void {
    this.client.receive(message as ServerMessage<View>);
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
   * A move that a screen has played ahead is showing already, and only has to outlast a reload.
   */
  #showEarly(change: Change): boolean {
    const { room, line } = change;
    if (line?.kind !== "move") return false;
    if (room.places.length > 1) {
      return this.client.getAhead() !== undefined && savePendingMove(this.#kit.game, change);
    }
    if (!savePendingMove(this.#kit.game, change)) return false;
    const snapshot = makeSnapshot(this.#kit, room, { held: [0], seat: 0 }, this.#environment);
    this.#deliver({ type: "snapshot", snapshot });
    return true;
  }

  /** Stores a move that was shown just before a reload. If it is there already, it is refused. */
  async #finishPendingMove(): Promise<void> {
    const move = takePendingMove(this.#kit.game);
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
      // Another tab has replaced the saved room, so open the new one.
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
