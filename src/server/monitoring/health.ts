import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import { wait } from "#engine/room/live-environment.ts";
import type { RoomWrite, Storage } from "../database/storage.ts";

/** Inside the time that a load balancer usually gives a check. */
const PROBE_TIMEOUT: Millis = 2000;

/** Anyone may ask, so an answer is given again for this long. */
export const RESULT_CACHE_TIME: Millis = 1000;

const ROOMS_AT_A_TIME = 100;

/** More than a move stores, since a full disk may still have a gap for a small write. */
const LARGE_WRITE = 256 * 1024;

export type HealthCheck = () => Promise<boolean>;

/** Whether the probe passes in time. However many ask, it runs at most once a second. */
export function makeHealthCheck(
  probe: Pick<DatabaseProbe, "run">,
  report: (error: unknown) => void,
): HealthCheck {
  let result: Promise<boolean> | undefined;
  let staleAt: Millis = 0;

  async function check(): Promise<boolean> {
    staleAt = Number.POSITIVE_INFINITY;
    const finished = new AbortController();
    const overdue = wait(PROBE_TIMEOUT, finished.signal).then(() => {
      throw new Error("The database did not answer in time");
    });
    try {
      await Promise.race([overdue, probe.run(finished.signal)]);
      return true;
    } catch (error) {
      report(error);
      return false;
    } finally {
      finished.abort();
      staleAt = performance.now() + RESULT_CACHE_TIME;
    }
  }

  return () => {
    if (!result || performance.now() >= staleAt) result = check();
    return result;
  };
}

/** Tries what a move needs of the database: a little as a rule, and more after a failure. */
export class DatabaseProbe {
  readonly #storage: Storage;
  #needsLargeWrite = false;
  #needsWholeRead = false;
  /** The ID of the last room read. It stays before a room that cannot be read, until that can be. */
  #readUpTo = "";

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Tell it of every error that the server meets. */
  note(error: unknown): void {
    this.#needsLargeWrite = true;
    if (this.#needsWholeRead || !this.#storage.isCorruption(error)) return;
    this.#needsWholeRead = true;
    this.#readUpTo = "";
  }

  /** Throws if rooms cannot be read or stored. */
  async run(stop: AbortSignal): Promise<void> {
    this.#storage.checkDisk?.();
    await this.#readNextRooms();
    while (this.#needsWholeRead && !stop.aborted) {
      await new Promise(setImmediate);
      await this.#readNextRooms();
    }
    await this.#storeRoom();
  }

  async #readNextRooms(): Promise<void> {
    const from = this.#readUpTo;
    const rooms = await this.#storage.database
      .selectFrom("rooms")
      // The database must read a whole record to count its characters.
      .select(["id", sql`length(record)`.as("length")])
      .where("id", ">", from)
      .orderBy("id")
      .limit(ROOMS_AT_A_TIME)
      .execute();
    // Damage was found meanwhile, and the reading has begun again.
    if (this.#readUpTo !== from) return;
    this.#readUpTo = rooms[ROOMS_AT_A_TIME - 1]?.id ?? "";
    if (this.#readUpTo === "") this.#needsWholeRead = false;
  }

  /** One transaction stores a room as a move would, and deletes it, so nobody ever sees it. */
  async #storeRoom(): Promise<void> {
    const id = `health-${crypto.randomUUID()}`;
    const write: RoomWrite = {
      id,
      game: "",
      revision: 1,
      code: null,
      code_deadline: null,
      maker: null,
      changed_at: 0,
      // Random, or PostgreSQL would compress it.
      record: this.#needsLargeWrite ? randomBytes(LARGE_WRITE / 2).toString("hex") : "{}",
      table_id: id,
      sequence: 0,
      line: "{}",
    };
    await this.#storage.database.transaction().execute(async (transaction) => {
      await this.#storage.writeRooms([write], transaction);
      await transaction.deleteFrom("journal").where("table_id", "=", id).execute();
      await transaction.deleteFrom("rooms").where("id", "=", id).execute();
    });
    this.#needsLargeWrite = false;
  }
}
