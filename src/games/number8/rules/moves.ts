import * as z from "zod/mini";
import { type Card, PACK } from "./cards.ts";
import { ENDS } from "./groups.ts";

const card = z.string().check(z.maxLength(16));
const index = z.int().check(z.gte(0));
const row = z.array(card).check(z.maxLength(PACK.length));

export const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("draw"), from: z.enum(["deck", "discard"]) }),
  /** A row of cards for each group of the phase, in its order. Runs go from low to high. */
  z.object({ type: z.literal("lay"), groups: z.array(row).check(z.maxLength(PACK.length)) }),
  z.object({
    type: z.literal("hit"),
    card,
    owner: index,
    group: index,
    end: z.optional(z.enum(ENDS)),
  }),
  z.object({ type: z.literal("undo") }),
  /** `target` is the seat that a Skip names. */
  z.object({ type: z.literal("discard"), card, target: z.optional(index) }),
  /** Has seen the round's summary. */
  z.object({ type: z.literal("ready") }),
]);

export type Move = z.infer<typeof move>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
export type Pile = MoveOf<"draw">["from"];

export function layMove(rows: readonly (readonly Card[])[]): MoveOf<"lay"> {
  return { type: "lay", groups: rows.map((cards) => cards.map(({ id }) => id)) };
}
