import type { Room } from "#engine/room/room.ts";

interface Loan {
  readonly room: Room;
  giveBack(): void;
}

type Load = (id: string) => Promise<Room | undefined>;
type Visit = (room: Room) => unknown;

/** Keeps one copy of a room in memory, and only while a socket or a request is using it. */
export class Loans {
  readonly #load: Load;
  readonly #inUse = new Map<string, { room: Promise<Room | undefined>; users: number }>();

  constructor(load: Load) {
    this.#load = load;
  }

  get ids(): string[] {
    return [...this.#inUse.keys()];
  }

  has(id: string): boolean {
    return this.#inUse.has(id);
  }

  async borrow(id: string): Promise<Loan | undefined> {
    const use = this.#inUse.get(id) ?? { room: this.#load(id), users: 0 };
    this.#inUse.set(id, use);
    use.users++;
    const release = (): void => {
      if (--use.users === 0) this.#inUse.delete(id);
    };
    let room: Room | undefined;
    try {
      room = await use.room;
    } finally {
      if (!room) release();
    }
    // A room stays until its last change is stored, so that the next load cannot miss that change.
    return room && { room, giveBack: () => void room.settled().then(release) };
  }

  /** Does nothing unless the room is in memory, or on its way there. */
  async visit(id: string, visit: Visit): Promise<void> {
    // Whoever is loading the room deals with a failure to.
    const room = await this.#inUse.get(id)?.room.catch(() => undefined);
    if (room) await visit(room);
  }

  async visitAll(visit: Visit): Promise<void> {
    await Promise.all(this.ids.map((id) => this.visit(id, visit)));
  }
}
