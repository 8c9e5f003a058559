import { parseJson } from "#engine/json.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import type { Variant } from "../rules/variant.ts";
import { PLAIN_RULES, RULE_NAMES, type RulesChoice, rulesChoice } from "./rules-choice.ts";
import { type BoardSeed, chosenSeed, LONGEST_SEED, SEED_VERSION } from "./seed.ts";

export type SeededVariant = RulesChoice & { readonly seed: BoardSeed };

export type LinkRefusal = Refusal<"no-seed" | "long-seed" | "newer-link" | "bad-option">;

/** `?seed=abc&v=1&list=french`. A board from a list that is not built in has no seed. */
export function makeSeedQuery(variant: Variant): string | undefined {
  if (!variant.seed) return undefined;
  const query = new URLSearchParams({ seed: variant.seed.text });
  for (const name of RULE_NAMES) {
    if (variant[name] !== PLAIN_RULES[name]) query.set(name, `${variant[name]}`);
  }
  // The version goes last, because chat apps would drop punctuation from a seed at a link's end.
  query.set("v", `${variant.seed.version}`);
  return `?${query}`;
}

/**
 * Returns `undefined` if the address is not a seed link. Unknown parameters, which mail and chat
 * apps add, are ignored.
 */
export function parseSeedQuery(search: string): Result<SeededVariant, LinkRefusal> | undefined {
  const query = new URLSearchParams(search);
  const typed = query.get("seed");
  if (typed === null) return undefined;

  const version = query.get("v") ?? "1";
  if (!/^[1-9]\d*$/.test(version)) return badOption("v", version);
  if (Number(version) > SEED_VERSION) return refuse("newer-link");

  const seed = chosenSeed(typed);
  if (seed.text === "") return refuse("no-seed");
  if (seed.text.length > LONGEST_SEED) return refuse("long-seed", { most: LONGEST_SEED });

  let rules = PLAIN_RULES;
  for (const name of RULE_NAMES) {
    const text = query.get(name);
    if (text === null) continue;
    const parsed = rulesChoice.safeParse({ ...rules, [name]: parseJson(text) ?? text });
    if (!parsed.success) return badOption(name, text);
    rules = parsed.data;
  }
  return accept({ ...rules, seed });
}

/** The value is shown to the player and anyone can write a link, so it is cut short. */
function badOption(name: string, value: string): Result<never, LinkRefusal> {
  return refuse("bad-option", { option: `${name}=${value.slice(0, 24)}` });
}
