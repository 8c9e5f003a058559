import * as z from "zod/mini";
import type { Random } from "#engine/random.ts";
import { isPlayable, WORD_LENGTHS } from "./spelling.ts";

export const MODES = ["classic", "too-easy"] as const;
export const SPACERS = [0, 1, 2] as const;

export type Mode = (typeof MODES)[number];
export type Spacer = (typeof SPACERS)[number];

/** The options that a player may know. */
export const variant = z.object({
  /** The name of the list that the words came from. The rules only pass it on. */
  list: z.string(),
  mode: z.enum(MODES),
  spacer: z.literal(SPACERS),
});

export const options = z.object({
  variant,
  words: z.array(z.string()).check(z.refine(fillsABoard)),
});

export type Variant = z.infer<typeof variant>;
export type Options = z.infer<typeof options>;

export function isSameVariant(one: Variant, other: Variant): boolean {
  return one.list === other.list && one.mode === other.mode && one.spacer === other.spacer;
}

/** Six words for a board. The list must have two different words of each length. */
export function pickWords(list: readonly string[], random: Random): string[] {
  const picked: string[] = [];
  for (const length of WORD_LENGTHS) {
    picked.push(
      random.pick(list.filter((word) => word.length === length && !picked.includes(word))),
    );
  }
  return picked;
}

function fillsABoard(words: readonly string[]): boolean {
  const lengths = words.map((word) => word.length).sort();
  return (
    words.every(isPlayable) &&
    new Set(words).size === words.length &&
    lengths.join() === WORD_LENGTHS.join()
  );
}
