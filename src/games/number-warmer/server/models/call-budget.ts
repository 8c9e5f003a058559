import type { Millis } from "#engine/game.ts";
import type { Caps } from "./config.ts";
import type { ModelFault } from "./fault.ts";
import type { ModelStore } from "./tables.ts";

export const DAY: Millis = 86_400_000;

const EVERYONE = "everyone";

/** Enforces the daily caps on model calls. All servers share the counts, in the database. */
export class CallBudget {
  readonly #store: ModelStore;
  readonly #caps: Caps;
  readonly #now: () => Millis;

  constructor(store: ModelStore, caps: Caps, now: () => Millis) {
    this.#store = store;
    this.#caps = caps;
    this.#now = now;
  }

  /**
   * Counts a call that is about to be made, or returns the cap that forbids it. The address is
   * counted first, so that one over its own cap does not use up the site's.
   */
  async spend(maker: string): Promise<ModelFault | undefined> {
    const { callsPerAddress, callsPerDay } = this.#caps;
    if (!(await this.#count(maker, callsPerAddress))) return { cause: "address-cap" };
    if (!(await this.#count(EVERYONE, callsPerDay))) return { cause: "day-cap" };
    return undefined;
  }

  async isSpent(maker: string): Promise<boolean> {
    const { callsPerAddress, callsPerDay } = this.#caps;
    const counts = await this.#store
      .selectFrom("number_warmer_calls")
      .select(["caller", "calls"])
      .where("day", "=", this.#today)
      .where("caller", "in", [maker, EVERYONE])
      .execute();
    return counts.some(
      ({ caller, calls }) => calls >= (caller === EVERYONE ? callsPerDay : callsPerAddress),
    );
  }

  /** Deletes old counts, but keeps yesterday's for any server whose clock is behind. */
  async forgetOld(): Promise<void> {
    await this.#store
      .deleteFrom("number_warmer_calls")
      .where("day", "<", this.#today - 1)
      .execute();
  }

  get #today(): number {
    return Math.floor(this.#now() / DAY);
  }

  /** Checks and counts in one statement, so that two servers cannot both take the last call. */
  async #count(caller: string, most: number): Promise<boolean> {
    const counted = await this.#store
      .insertInto("number_warmer_calls")
      .values({ day: this.#today, caller, calls: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(["day", "caller"])
          .doUpdateSet((row) => ({ calls: row("number_warmer_calls.calls", "+", 1) }))
          .where("number_warmer_calls.calls", "<", most),
      )
      .returning("calls")
      .executeTakeFirst();
    return counted !== undefined;
  }
}
