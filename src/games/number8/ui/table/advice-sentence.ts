import type { Advice } from "../../bots/advice.ts";
import { isWild } from "../../rules/cards.ts";
import { nextAt } from "../../rules/groups.ts";
import { groupAt } from "../../rules/hits.ts";
import type { View } from "../../rules/view.ts";
import type { Text } from "../../text/text.ts";
import { cardName } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";

/** The suggested move with its reason, in one sentence. */
export function adviceSentence(
  t: Text,
  advice: Advice,
  view: View,
  players: readonly SeatedPlayer[],
): string {
  const { reason } = advice;
  const data = {
    card: "card" in reason ? cardName(t, reason.card) : undefined,
    next: "next" in reason ? cardName(t, reason.next) : undefined,
    name: "seat" in reason ? players[reason.seat]?.name : undefined,
    count: "missing" in reason ? reason.missing : undefined,
    number: valueOfWild(view, advice),
  };
  const { code } = reason;
  const isHit = code === "hit-to-go-out" || code === "hit-opens" || code === "hit-sheds";
  const key = isHit && data.number ? (`wildAs.${code}` as const) : (`reason.${code}` as const);
  return t(`hint.${key}`, data);
}

/** The number that a Wild would stand for, if the advice is to hit one on an end of a run. */
function valueOfWild({ laid }: View, { move, reason }: Advice): number | undefined {
  if (move.type !== "hit" || !move.end || !("card" in reason && isWild(reason.card))) {
    return undefined;
  }
  const group = groupAt(laid, move);
  return group?.kind === "run" ? nextAt(group, move.end) : undefined;
}
