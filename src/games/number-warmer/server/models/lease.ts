import type { Decision, Occasion } from "#engine/bot.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { Move } from "../../rules/game.ts";
import { DAY } from "./allowance.ts";
import type { Ledger } from "./tables.ts";

/** Short, and renewed during a call, so that a server that dies holds nobody up for long. */
export const LEASE_TERM: Millis = 4000;

/** Where a turn stands for a server that wants to play it. */
export type Claim =
  | { readonly kind: "ours" | "theirs" }
  | { readonly kind: "decided"; readonly decision: Decision<Move> }
  /** The table has gone on to a later turn, and this server has yet to hear. */
  | { readonly kind: "past" };

/** The right to call a model for one table. One server has it at a time. */
export class Lease {
  readonly #ledger: Ledger;
  readonly #occasion: Occasion;
  readonly #now: () => Millis;
  readonly #holder = freshId();

  static async forgetOld(ledger: Ledger, now: Millis): Promise<void> {
    await ledger
      .deleteFrom("number_warmer_leases")
      .where("expires_at", "<", now - DAY)
      .execute();
  }

  constructor(ledger: Ledger, occasion: Occasion, now: () => Millis) {
    this.#ledger = ledger;
    this.#occasion = occasion;
    this.#now = now;
  }

  async claim(): Promise<Claim> {
    if (await this.#take()) return { kind: "ours" };
    const { table, sequence } = this.#occasion;
    const held = await this.#ledger
      .selectFrom("number_warmer_leases")
      .select(["sequence", "decision"])
      .where("table_id", "=", table)
      .executeTakeFirst();
    if (held && held.sequence > sequence) return { kind: "past" };
    if (held?.sequence !== sequence || held.decision === null) return { kind: "theirs" };
    return { kind: "decided", decision: JSON.parse(held.decision) };
  }

  /** Gives false if another server has taken over. */
  renew(): Promise<boolean> {
    return this.#update({ expires_at: this.#now() + LEASE_TERM });
  }

  /** A decision is left for whoever comes to this turn next, so that it is paid for once. */
  async release(decision: Decision<Move> | undefined): Promise<void> {
    await this.#update({ expires_at: this.#now(), decision: decision && JSON.stringify(decision) });
  }

  async #take(): Promise<boolean> {
    const { table, sequence } = this.#occasion;
    const now = this.#now();
    const ours = { sequence, holder: this.#holder, expires_at: now + LEASE_TERM, decision: null };
    const taken = await this.#ledger
      .insertInto("number_warmer_leases")
      .values({ table_id: table, ...ours })
      .onConflict((conflict) =>
        conflict
          .column("table_id")
          .doUpdateSet(ours)
          // A lease with a decision is over, even if the clock has since been set back.
          .where((row) =>
            row.or([
              row("number_warmer_leases.expires_at", "<=", now),
              row("number_warmer_leases.decision", "is not", null),
            ]),
          )
          .where("number_warmer_leases.sequence", "<=", sequence)
          .where((row) =>
            row.or([
              row("number_warmer_leases.sequence", "<", sequence),
              row("number_warmer_leases.decision", "is", null),
            ]),
          ),
      )
      .returning("holder")
      .executeTakeFirst();
    return taken !== undefined;
  }

  async #update(change: { expires_at: Millis; decision?: string }): Promise<boolean> {
    const { numUpdatedRows } = await this.#ledger
      .updateTable("number_warmer_leases")
      .set(change)
      .where("table_id", "=", this.#occasion.table)
      .where("holder", "=", this.#holder)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}
