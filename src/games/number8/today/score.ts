import * as z from "zod/mini";

/** Best first. */
const FINISHES = ["went-out", "laid-down", "stuck"] as const;

/** How a round went for one seat. */
export const score = z.object({
  finish: z.enum(FINISHES),
  turns: z.int().check(z.gte(0)),
  /** What the cards left in the hand cost. */
  points: z.int().check(z.gte(0)),
});

export type Score = z.infer<typeof score>;

export type Verdict = "beat" | "matched" | "missed";

/** The better finish wins. Within one, going out is judged by turns and the others by points. */
export function verdictOf(own: Score, par: Score): Verdict {
  const measure = own.finish === "went-out" ? "turns" : "points";
  const behind =
    FINISHES.indexOf(own.finish) - FINISHES.indexOf(par.finish) || own[measure] - par[measure];
  if (behind === 0) return "matched";
  return behind < 0 ? "beat" : "missed";
}
