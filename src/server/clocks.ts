import { readFileSync } from "node:fs";
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { SteadyTime } from "#engine/game-time.ts";
import type { Database } from "./database/storage.ts";

/** How often a server should call `save`. */
export const SAVE_EVERY: Millis = 60_000;

/**
 * A longer gap between saves means that the machine was asleep or the database was down. Nobody
 * could play, so only this much of it counts.
 */
const LONGEST_GAP: Millis = 2 * SAVE_EVERY;

/**
 * The site's total uptime, across restarts, since its database was created or upgraded from 0.1.0.
 * Expiry is measured in this and never by the date, so that a wrong clock, an old backup or a
 * summer switched off deletes nothing. Time during which several servers run counts once.
 */
export class RunningTime {
  readonly #database: Database;
  readonly #steadyNow: () => Millis;
  #saved: Millis = 0;
  #savedAt: Millis;

  /** `steadyNow` must be a monotonic clock. */
  static async open(database: Database, steadyNow = () => performance.now()): Promise<RunningTime> {
    const time = new RunningTime(database, steadyNow);
    await time.save();
    return time;
  }

  private constructor(database: Database, steadyNow: () => Millis) {
    this.#database = database;
    this.#steadyNow = steadyNow;
    this.#savedAt = steadyNow();
  }

  readonly now = (): Millis =>
    this.#saved + Math.floor(Math.min(this.#steadyNow() - this.#savedAt, LONGEST_GAP));

  /** Stores this server's count, or adopts the stored one if another server is further ahead. */
  async save(): Promise<void> {
    const own = this.now();
    const { millis } = await this.#database
      .updateTable("running_time")
      .set({ millis: sql`CASE WHEN millis < ${own} THEN ${own} ELSE millis END` })
      .returning("millis")
      .executeTakeFirstOrThrow();
    this.#saved = Math.max(millis, this.now());
    this.#savedAt = this.#steadyNow();
  }
}

/**
 * Linux's time since boot, which cannot be set and keeps counting while the server is stopped.
 * Returns `undefined` on a system with no boot ID, where readings from before and after a reboot
 * could not be told apart.
 */
export function findMachineClock(): (() => SteadyTime) | undefined {
  try {
    const clock = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
    const read = (): SteadyTime => ({
      clock,
      millis: Math.round(Number.parseFloat(readFileSync("/proc/uptime", "utf8")) * 1000),
    });
    return read().millis > 0 ? read : undefined;
  } catch {
    return undefined;
  }
}
