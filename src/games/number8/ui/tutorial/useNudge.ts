import { useEffect, useEffectEvent, useState } from "react";
import { playSound } from "../audio/sounds.ts";
import { useTable } from "../table/table-context.ts";
import { isStray } from "./cue.ts";

/**
 * Whether the learner has strayed since anything last happened at the table, by picking a wrong
 * card or by one more misstep. The card goes back in the hand, so the coach's words hold good.
 */
export function useNudge(missteps: number): boolean {
  const { view, intent, act } = useTable();
  const moment = view.events.length;
  const [nudgedAt, setNudgedAt] = useState<number>();
  const stray = isStray(view, intent);

  const nudge = useEffectEvent(() => {
    setNudgedAt(moment);
    playSound("notice");
    if (intent.kind === "card") act({ type: "card", card: intent.card });
  });
  useEffect(() => {
    if (stray) nudge();
  }, [stray]);
  useEffect(() => {
    if (missteps > 0) nudge();
  }, [missteps]);

  return nudgedAt === moment && intent.kind !== "card";
}
