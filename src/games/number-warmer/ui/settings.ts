import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { LEVELS, OPPONENTS } from "../opponents.ts";

export const WAYS_TO_PLAY = ["host", "join", "ai"] as const;
export type WayToPlay = (typeof WAYS_TO_PLAY)[number];

export const lobbyChoices = defineSetting(
  "number-warmer:lobby",
  z.object({ way: z.enum(WAYS_TO_PLAY), tricky: z.boolean() }),
  { way: "host", tricky: false },
);

/** Whether a room that this browser hosts begins with the number line on. */
export const wantsNumberLine = defineSetting("number-warmer:number-line", z.boolean(), false);

/** Half-typed guesses: at most one for each seat, since two tabs may be the two players. */
export const drafts = defineSetting(
  "number-warmer:drafts",
  z.optional(z.array(z.object({ seat: z.int(), turn: z.string(), text: z.string() }))),
  undefined,
);

export const chosenOpponent = defineSetting(
  "number-warmer:opponent",
  z.object({ opponent: z.enum(OPPONENTS), level: z.enum(LEVELS) }),
  { opponent: "sparky", level: "medium" },
);

/** Sparky's recent jokes. The browser keeps them, because a room does not know of other rooms. */
export const banterHeard = defineSetting(
  "number-warmer:banter",
  z.array(z.object({ table: z.string(), lines: z.record(z.string(), z.string()) })),
  [],
);
