import type { Decision } from "#engine/bot.ts";
import type { Millis } from "#engine/game.ts";
import type { Move } from "../../rules/game.ts";
import { LEASE_TERM, type Lease } from "./lease.ts";
import type { Turn } from "./player.ts";
import { type Clock, guarded } from "./time-limit.ts";

const LOOK_EVERY: Millis = 250;
const RENEW_EVERY: Millis = LEASE_TERM / 4;

type Decide = (stop: AbortSignal) => Promise<Decision<Move>>;

/**
 * Decides a turn under its table's lease, or waits for the server that holds it. Gives nothing if
 * that server has not decided by the deadline, or the turn is already past.
 */
export async function decideOnce(
  lease: Lease,
  clock: Clock,
  { deadline, stop }: Pick<Turn, "deadline" | "stop">,
  decide: Decide,
): Promise<Decision<Move> | undefined> {
  while (clock.now() < deadline) {
    stop.throwIfAborted();
    const claim = await lease.claim();
    if (claim.kind === "past") break;
    if (claim.kind === "decided") return claim.decision;
    const decision = claim.kind === "ours" && (await decideHolding(lease, clock, stop, decide));
    if (decision) return decision;
    stop.throwIfAborted();
    await clock.wait(LOOK_EVERY, stop);
  }
  return undefined;
}

/** Gives nothing if it was stopped, or lost the lease. */
async function decideHolding(
  lease: Lease,
  clock: Clock,
  stop: AbortSignal,
  decide: Decide,
): Promise<Decision<Move> | undefined> {
  async function keepLease(over: AbortSignal): Promise<void> {
    do await clock.wait(RENEW_EVERY, over);
    while (!over.aborted && (await lease.renew()) && !over.aborted);
  }

  let decision: Decision<Move> | undefined;
  try {
    decision = await guarded(keepLease, stop, (held) =>
      decide(held).catch((error) => (held.aborted ? undefined : Promise.reject(error))),
    );
    return decision;
  } finally {
    await lease.release(decision);
  }
}
