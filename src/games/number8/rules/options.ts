import * as z from "zod/mini";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;

export const options = z.object({
  keepScore: z.boolean(),
  /** For tables on one device: lay-downs and hits can be taken back until the turn ends. */
  undo: z.boolean(),
  /** The picture that each seat chose. The rules only keep it with the game. */
  avatars: z.optional(z.array(z.string().check(z.maxLength(32))).check(z.maxLength(MOST_SEATS))),
});

export type Options = z.infer<typeof options>;
