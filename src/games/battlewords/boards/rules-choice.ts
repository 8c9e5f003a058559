import * as z from "zod/mini";
import { variant } from "../rules/variant.ts";
import { LIST_NAMES } from "../words/lists.ts";

/** What a player chooses in the settings, and what a link carries beside its seed. */
export const rulesChoice = z.extend(z.omit(variant, { title: true, seed: true }), {
  list: z.enum(LIST_NAMES),
});

export type RulesChoice = z.infer<typeof rulesChoice>;

/** Links leave out the options that equal these values, so changing one would break old links. */
export const PLAIN_RULES: RulesChoice = {
  list: "classic",
  mode: "classic",
  spacer: 1,
  difficulty: "normal",
  crossword: false,
  practice: false,
};

export const RULE_NAMES = Object.keys(PLAIN_RULES) as readonly (keyof RulesChoice)[];
