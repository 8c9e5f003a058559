import * as z from "zod/mini";
import { flawIn, KINDS, MOST_PHASES } from "./phases.ts";
import { TWISTS } from "./twists.ts";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;

/** A phase that has the right shape, but may be impossible. */
export const anyPhase = z.readonly(z.array(z.object({ kind: z.enum(KINDS), size: z.int() })));

export const phaseList = z.readonly(
  z
    .array(anyPhase.check(z.refine((phase) => !flawIn(phase), "Nobody could lay this phase down")))
    .check(z.minLength(1), z.maxLength(MOST_PHASES)),
);

export const options = z.object({
  keepScore: z.boolean(),
  /** For tables on one device: lay-downs and hits can be taken back until the turn ends. */
  undo: z.boolean(),
  /** In place of the standard eight. */
  phases: z.optional(phaseList),
  /** Springfield Events: each round changes one rule. */
  twists: z.optional(z.boolean()),
  /** One Springfield Event for every round, in place of any that `twists` would draw. */
  fixedTwist: z.optional(z.enum(TWISTS)),
});

export type Options = z.infer<typeof options>;

/** The house rules: the options that change the game itself. */
export type HouseOptions = Pick<Options, "phases" | "twists">;

/** What the host of an online table chooses, and its guests are told. */
export type TableRules = HouseOptions & Pick<Options, "keepScore">;
