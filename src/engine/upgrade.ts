// Brings whatever an earlier release stored up to date as it is read: on the server, in the browser
// and on import. Storage itself changes only when the value is next written.

import { accept, type Refusal, type Result, refuse } from "./result.ts";

/** Turns one version's JSON into the next one's. `never` lets each step declare its input. */
type Step = (older: never) => unknown;

/** The shape of one kind of stored value. */
export interface Format<Upgrade = Step> {
  /** Stored with every value. Raise it when the shape changes, and add an upgrade. */
  readonly version: number;
  /** By the version that each starts from. Never edit one that has been released. */
  readonly upgrades?: Readonly<Record<number, Upgrade>>;
}

/** How one version of a game becomes the next. Leave out the parts that did not change. */
export interface GameUpgrade {
  /** For a table's state, and for the opening state in its journal. */
  readonly state?: Step;
  /** For each move in a journal. */
  readonly move?: Step;
  readonly options?: Step;
}

export interface GameFormat extends Format<GameUpgrade> {
  readonly id: string;
}

/** A stored value, or why this release cannot use it. It is `too-old` if a step is missing. */
export type ReadResult<Value> = Result<Value, Refusal<"newer" | "too-old" | "damaged">>;

/** The version of what was stored without one. */
export const FIRST_VERSION = 1;

/** Applies each step that the format has had since the value was stored, at version `from`. */
export function upgrade(value: unknown, from: number, format: Format): ReadResult<unknown> {
  if (from > format.version) return refuse("newer");
  let upgraded = value;
  for (let version = from; version < format.version; version++) {
    const step = format.upgrades?.[version];
    if (!step) return refuse("too-old");
    try {
      upgraded = step(upgraded as never);
    } catch {
      // The value did not have the shape that its version promised.
      return refuse("damaged");
    }
  }
  return accept(upgraded);
}

/** Upgrades one part of a stored game. */
export function upgradePart(
  { version, upgrades = {} }: GameFormat,
  part: keyof GameUpgrade,
  value: unknown,
  from = FIRST_VERSION,
): ReadResult<unknown> {
  const unchanged: Step = (same) => same;
  const steps = Object.entries(upgrades).map(([older, parts]) => [older, parts[part] ?? unchanged]);
  return upgrade(value, from, { version, upgrades: Object.fromEntries(steps) });
}
