const LONGEST_QUOTED = 80;

/** Enough of a line for its author to know it. */
export function clip(text: string): string {
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
}
