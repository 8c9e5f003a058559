/** Enough of a line for its author to know it. */
const LONGEST_QUOTED = 80;

/** At most so many code units, the ellipsis included. */
export function clip(text: string, most = LONGEST_QUOTED): string {
  if (text.length <= most) return text;
  // The cut must not leave half of a character that takes two code units.
  return `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
