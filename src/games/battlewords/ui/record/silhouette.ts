import type { Slot } from "../../rules/view.ts";

const UNSEEN = "■";
const SEEN = "□";
const UNSOLVED = "×";

/**
 * The six words as marks, a line for each length: one for each letter that was still hidden when
 * its word was named, then one for each that was showing. So it tells no letter and no position.
 */
export function silhouette(slots: readonly Slot[]): string {
  const words = slots.map(marksOf);
  const lengths = new Set(words.map(({ length }) => length));
  return [...lengths]
    .map((each) => words.filter(({ length }) => length === each).join("  "))
    .join("\n");
}

function marksOf(slot: Slot): string {
  const length = slot.kind === "hidden" ? slot.length : slot.word.text.length;
  if (slot.kind !== "solved") return UNSOLVED.repeat(length);
  return UNSEEN.repeat(slot.points - length).padEnd(length, SEEN);
}
