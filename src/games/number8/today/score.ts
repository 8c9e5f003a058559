import * as z from "zod/mini";
import { hasLaidDown } from "../rules/turn.ts";
import type { View } from "../rules/view.ts";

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

/** Undefined until the round has ended. */
export function scoreOf(view: View, seat: number): Score | undefined {
  const { stage, events, players } = view;
  if (stage.kind === "playing") return undefined;
  const draws = events.filter(
    (event) => (event.type === "drew" || event.type === "took") && event.seat === seat,
  );
  const isOut = players[seat]?.handSize === 0;
  return {
    finish: isOut ? "went-out" : hasLaidDown(view, seat) ? "laid-down" : "stuck",
    turns: draws.length,
    points: stage.summary.penalties[seat] ?? 0,
  };
}

export type Verdict = "beat" | "matched" | "missed";

/** The better finish wins. Within one, going out is judged by turns and the others by points. */
export function verdictOf(own: Score, par: Score): Verdict {
  const measure = own.finish === "went-out" ? "turns" : "points";
  const behind =
    FINISHES.indexOf(own.finish) - FINISHES.indexOf(par.finish) || own[measure] - par[measure];
  if (behind === 0) return "matched";
  return behind < 0 ? "beat" : "missed";
}
