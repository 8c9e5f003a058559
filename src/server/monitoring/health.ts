import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import { wait } from "#engine/room/live-environment.ts";
import type { RoomWrite, Storage } from "../database/storage.ts";

/** Shorter than a load balancer's usual timeout for a health check. */
const PROBE_TIMEOUT: Millis = 2000;

/** The endpoint is public, so a result is reused for this long. */
export const RESULT_CACHE_TIME: Millis = 1000;

const ROOMS_AT_A_TIME = 100;

/** Larger than any move, since a nearly full disk may still accept a small write. */
const LARGE_WRITE = 256 * 1024;

export type HealthCheck = () => Promise<boolean>;

/** Checks that the probe passes in time. It runs at most once a second, however many ask. */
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

/**
 * Tests that the database can read and store rooms. Usually it reads one page of rooms and makes a
 * small write. After an error it makes a large write, and after corruption it reads every room.
 */
export class DatabaseProbe {
  readonly #storage: Storage;
  #needsLargeWrite = false;
  #needsWholeRead = false;
  /**
   * The ID of the last room read. It does not advance past an unreadable room, so the check keeps
   * failing until that is repaired.
   */
  #readUpTo = "";

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Call this with every error that the server reports, to make the next run more thorough. */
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
      // Asking for the length makes the database read the whole record without sending it.
      .select(["id", sql`length(record)`.as("length")])
      .where("id", ">", from)
      .orderBy("id")
      .limit(ROOMS_AT_A_TIME)
      .execute();
    // Corruption was reported during the query, and the scan has restarted from the first room.
    if (this.#readUpTo !== from) return;
    this.#readUpTo = rooms[ROOMS_AT_A_TIME - 1]?.id ?? "";
    if (this.#readUpTo === "") this.#needsWholeRead = false;
  }

  /** Stores a room as a move would, and deletes it in the same transaction so nobody sees it. */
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
      bots_due_at: null,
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
