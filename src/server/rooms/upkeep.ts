import type { ServerEnvironment } from "./new-room.ts";
import type { RoomCache } from "./room-cache.ts";

/** How many rooms one look for waiting bots may load. Any others are found by the next. */
const MOST_RESUMED = 200;

/** The work on rooms that no request asks for. Periodic tasks and other servers' commits start it. */
export class RoomUpkeep {
  readonly #cache: RoomCache;
  readonly #environment: ServerEnvironment;

  constructor(cache: RoomCache, environment: ServerEnvironment) {
    this.#cache = cache;
    this.#environment = environment;
  }

  /** Tells a room, if it is in memory, that the store has this revision of it. */
  noteRevision(id: string, revision: number): void {
    void this.#cache.visit(id, (room) => room.catchUp(revision));
  }

  /** Compares every room in memory with the store, for when notifications may have been missed. */
  async catchUp(): Promise<void> {
    const stored = await this.#environment.store.revisions(this.#cache.ids);
    for (const { id, revision } of stored) this.noteRevision(id, revision);
  }

  runDueWork(): Promise<void> {
    return this.#cache.visitAll((room) => room.runDueWork());
  }

  /** Frees the codes of hosts who have stayed away, in rooms that nobody has open. */
  async expireCodes(): Promise<void> {
    const ids = await this.#environment.store.codesToCheck(this.#environment.runningTime());
    await this.#cache.loadAndVisit(ids, (room) => room.updatePresence());
  }

  /**
   * Sets the bots going at Relaxed tables where they have a move to make: those whose server
   * stopped in the middle of a run, and those that were dealt as they were made. If two servers
   * both do, each move is still stored once, because only one can commit the next revision.
   */
  async resumeBots(): Promise<void> {
    const ids = await this.#environment.store.roomsWithBotsDue(MOST_RESUMED);
    await this.#cache.loadAndVisit(ids, (room) => room.runDueWork());
  }
}
