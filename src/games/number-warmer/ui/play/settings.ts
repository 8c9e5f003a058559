import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

/** Whether a room that this browser hosts begins with the number line on. */
export const wantsNumberLine = defineSetting("number-warmer:number-line", z.boolean(), false);

/** Half-typed guesses: at most one for each seat, since two tabs may be the two players. */
export const drafts = defineSetting(
  "number-warmer:drafts",
  z.optional(z.array(z.object({ seat: z.int(), turn: z.string(), text: z.string() }))),
  undefined,
);
