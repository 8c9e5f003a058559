import * as z from "zod/mini";
import type { Journal } from "#engine/journal.ts";
import { isSameJson } from "#engine/json.ts";
import { hashText } from "#engine/random.ts";
import { number8 } from "../../rules/game.ts";
import type { State } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";

/** In the order in which they are made. Each relies on those before it. */
const CHECKS = ["seed", "deal", "moves", "ending"] as const;
type Check = (typeof CHECKS)[number];

export type Fault =
  | { readonly kind: "wrong-seed"; readonly hash: string }
  | { readonly kind: "no-journal" }
  | { readonly kind: "wrong-deal" }
  | { readonly kind: "illegal-move"; readonly move: number; readonly round: number }
  | { readonly kind: "wrong-ending" };

export interface Audit {
  readonly passed: readonly Check[];
  /** Why the next check failed. Undefined if the game was fair. */
  readonly fault?: Fault;
  /** The game as dealt again from its seed, and after each move that could be played. */
  readonly states: readonly State[];
}

/** A stored journal may have been tampered with, so only the options are read from its first state. */
const opening = z.object({ options: number8.options });

/** Checks a finished game, as `ending` shows it, against the hash that was shown from its start. */
export function auditGame(ending: View, seedHash: string, journal: Journal | undefined): Audit {
  const states: State[] = [];
  const stopAt = (check: Check, fault: Fault): Audit => ({
    passed: CHECKS.slice(0, CHECKS.indexOf(check)),
    fault,
    states,
  });

  const { seed = "" } = ending;
  const hash = hashText(seed);
  if (hash !== seedHash) return stopAt("seed", { kind: "wrong-seed", hash });
  if (!journal) return stopAt("deal", { kind: "no-journal" });

  const [{ state: recorded }, ...entries] = journal;
  const options = opening.safeParse(recorded).data?.options;
  let state = options && number8.setup(options, ending.players.length, seed);
  if (!state || !isSameJson(state, recorded)) return stopAt("deal", { kind: "wrong-deal" });
  states.push(state);

  for (const { seat, move, at } of entries) {
    const { data } = number8.move.safeParse(move);
    const played: ReturnType<typeof number8.play> | undefined =
      data && number8.play(state, seat, data, at);
    if (!played?.ok) {
      const where = { move: states.length, round: state.roundNumber };
      return stopAt("moves", { kind: "illegal-move", ...where });
    }
    state = played.value;
    states.push(state);
  }

  const reached = number8.view(state, ending.seat);
  if (!isSameJson(reached, ending)) return stopAt("ending", { kind: "wrong-ending" });
  return { passed: CHECKS, states };
}
