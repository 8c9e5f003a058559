import type { Room } from "#engine/room/room.ts";

export interface RoomHandle {
  readonly room: Room;
  release(): void;
}

type Load = (id: string) => Promise<Room | undefined>;
type Visit = (room: Room) => unknown;

/**
 * A reference-counted cache. It keeps one copy of each room in memory, for as long as a socket or a
 * request is using it, or its bots are moving.
 */
export class RoomCache {
  readonly #load: Load;
  readonly #entries = new Map<string, { room: Promise<Room | undefined>; users: number }>();

  constructor(load: Load) {
    this.#load = load;
  }

  get ids(): string[] {
    return [...this.#entries.keys()];
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  async acquire(id: string): Promise<RoomHandle | undefined> {
    const entry = this.#entries.get(id) ?? { room: this.#load(id), users: 0 };
    this.#entries.set(id, entry);
    entry.users++;
    const dropUser = (): void => {
      if (--entry.users === 0) this.#entries.delete(id);
    };
    let room: Room | undefined;
    try {
      room = await entry.room;
    } finally {
      if (!room) dropUser();
    }
    // A room stays cached until its last commit finishes, so the next load cannot miss it, and a
    // Relaxed one until its bots are done.
    return room && { room, release: () => void room.idle().then(dropUser) };
  }

  /** Calls `visit` if the room is cached or being loaded. It never starts a load. */
  async visit(id: string, visit: Visit): Promise<void> {
    // A failed load is ignored here, because the caller that started it gets the error.
    const room = await this.#entries.get(id)?.room.catch(() => undefined);
    if (room) await visit(room);
  }

  /** Calls `visit` for each of these rooms, loading those that are not cached. */
  async loadAndVisit(ids: readonly string[], visit: Visit): Promise<void> {
    await Promise.all(
      ids.map(async (id) => {
        const handle = await this.acquire(id);
        try {
          if (handle) await visit(handle.room);
        } finally {
          handle?.release();
        }
      }),
    );
  }

  async visitAll(visit: Visit): Promise<void> {
    await Promise.all(this.ids.map((id) => this.visit(id, visit)));
  }
}
