import type { Decision, MoveContext } from "#engine/bot.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { Move } from "../../rules/game.ts";
import { DAY } from "./call-budget.ts";
import type { ModelTurn } from "./player.ts";
import type { ModelStore } from "./tables.ts";
import { runWithWatchdog, type Timers } from "./watchdog.ts";

/** The lease is short and renewed during a call, so a server that dies delays a turn briefly. */
export const LEASE_TERM: Millis = 4000;

/** The result of asking for the lease on a turn. */
type Claim =
  | { readonly kind: "ours" | "theirs" }
  | { readonly kind: "decided"; readonly decision: Decision<Move> }
  /** The table is already at a later turn, and this server's copy of the room is out of date. */
  | { readonly kind: "past" };

/** The right to call a model for one table. One server has it at a time. */
export class Lease {
  readonly #store: ModelStore;
  readonly #context: MoveContext;
  readonly #now: () => Millis;
  readonly #holder = freshId();

  static async forgetOld(store: ModelStore, now: Millis): Promise<void> {
    await store
      .deleteFrom("number_warmer_leases")
      .where("expires_at", "<", now - DAY)
      .execute();
  }

  constructor(store: ModelStore, context: MoveContext, now: () => Millis) {
    this.#store = store;
    this.#context = context;
    this.#now = now;
  }

  async claim(): Promise<Claim> {
    if (await this.#take()) return { kind: "ours" };
    const { table, sequence } = this.#context;
    const held = await this.#store
      .selectFrom("number_warmer_leases")
      .select(["sequence", "decision"])
      .where("table_id", "=", table)
      .executeTakeFirst();
    if (held && held.sequence > sequence) return { kind: "past" };
    if (held?.sequence !== sequence || held.decision === null) return { kind: "theirs" };
    return { kind: "decided", decision: JSON.parse(held.decision) };
  }

  /** Returns false if another server has taken the lease over. */
  renew(): Promise<boolean> {
    return this.#update({ expires_at: this.#now() + LEASE_TERM });
  }

  /**
   * Stores the decision with the lease, so that a server that comes to the same turn reuses it and
   * makes no second call.
   */
  async release(decision: Decision<Move> | undefined): Promise<void> {
    await this.#update({ expires_at: this.#now(), decision: decision && JSON.stringify(decision) });
  }

  async #take(): Promise<boolean> {
    const { table, sequence } = this.#context;
    const now = this.#now();
    const ours = { sequence, holder: this.#holder, expires_at: now + LEASE_TERM, decision: null };
    const taken = await this.#store
      .insertInto("number_warmer_leases")
      .values({ table_id: table, ...ours })
      .onConflict((conflict) =>
        conflict
          .column("table_id")
          .doUpdateSet(ours)
          // A lease with a decision has been released, even if the clock has since been set back.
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
    const { numUpdatedRows } = await this.#store
      .updateTable("number_warmer_leases")
      .set(change)
      .where("table_id", "=", this.#context.table)
      .where("holder", "=", this.#holder)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}

const POLL_EVERY: Millis = 250;
const RENEW_EVERY: Millis = LEASE_TERM / 4;

type Decide = (stop: AbortSignal) => Promise<Decision<Move>>;

/**
 * Makes sure that only one server pays for a turn: it decides the turn under the table's lease, or
 * waits for the server that holds it. Returns `undefined` if there is no decision by the deadline,
 * or the table has moved on.
 */
export async function decideOnce(
  lease: Lease,
  timers: Timers,
  { deadline, stop }: Pick<ModelTurn, "deadline" | "stop">,
  decide: Decide,
): Promise<Decision<Move> | undefined> {
  while (timers.now() < deadline) {
    stop.throwIfAborted();
    const claim = await lease.claim();
    if (claim.kind === "past") break;
    if (claim.kind === "decided") return claim.decision;
    const decision = claim.kind === "ours" && (await decideWithLease(lease, timers, stop, decide));
    if (decision) return decision;
    stop.throwIfAborted();
    await timers.wait(POLL_EVERY, stop);
  }
  return undefined;
}

/** Renews the lease while deciding. Returns `undefined` if it was stopped or lost the lease. */
async function decideWithLease(
  lease: Lease,
  timers: Timers,
  stop: AbortSignal,
  decide: Decide,
): Promise<Decision<Move> | undefined> {
  async function keepLease(over: AbortSignal): Promise<void> {
    do await timers.wait(RENEW_EVERY, over);
    while (!over.aborted && (await lease.renew()) && !over.aborted);
  }

  let decision: Decision<Move> | undefined;
  try {
    decision = await runWithWatchdog(keepLease, stop, (held) =>
      decide(held).catch((error) => (held.aborted ? undefined : Promise.reject(error))),
    );
    return decision;
  } finally {
    await lease.release(decision);
  }
}
