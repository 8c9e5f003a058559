import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { LEVELS, OPPONENTS } from "../../opponents.ts";

export const chosenOpponent = defineSetting(
  "number-warmer:opponent",
  z.object({ opponent: z.enum(OPPONENTS), level: z.enum(LEVELS) }),
  { opponent: "sparky", level: "medium" },
);

/** Kept by the browser, since a room knows nothing of the games that were played in other rooms. */
export const banterHeard = defineSetting(
  "number-warmer:banter",
  z.array(z.object({ table: z.string(), lines: z.record(z.string(), z.string()) })),
  [],
);
