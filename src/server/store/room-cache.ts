import type { Room } from "#engine/room/room.ts";

interface RoomHandle {
  readonly room: Room;
  release(): void;
}

type Load = (id: string) => Promise<Room | undefined>;
type Visit = (room: Room) => unknown;

/** Keeps one copy of a room in memory, and only while a socket or a request is using it. */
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
    // A room stays until its last change is stored, so that the next load cannot miss that change.
    return room && { room, release: () => void room.settled().then(dropUser) };
  }

  /** Does nothing unless the room is in memory, or on its way there. */
  async visit(id: string, visit: Visit): Promise<void> {
    // Whoever is loading the room deals with a failure to.
    const room = await this.#entries.get(id)?.room.catch(() => undefined);
    if (room) await visit(room);
  }

  async visitAll(visit: Visit): Promise<void> {
    await Promise.all(this.ids.map((id) => this.visit(id, visit)));
  }
}
