import type { Slot } from "../../rules/view.ts";

export type KnownWord = Exclude<Slot, { kind: "hidden" }>;

export function knownWords(slots: readonly Slot[]): KnownWord[] {
  return slots.filter((slot) => slot.kind !== "hidden");
}

/** The word as it is written, if that has accents which the board leaves off. */
export function accented({ word, written }: KnownWord): string | undefined {
  return written?.toUpperCase() === word.text ? undefined : written;
}
