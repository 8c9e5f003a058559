import type { ReactNode } from "react";
import type { Advice } from "../../bots/advice.ts";
import { isWild } from "../../rules/cards.ts";
import { nextAt } from "../../rules/groups.ts";
import { groupAt } from "../../rules/hits.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { cardName } from "../cards/names.ts";
import { useTable } from "../table/table-context.ts";
import type { Hint } from "./useHint.ts";

/** The suggested move with its reason, in one sentence. */
export function HintSentence({ hint }: { readonly hint: Hint }): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  if (hint.kind !== "given") return t(`hint.${hint.kind}`);

  const { reason } = hint.advice;
  const data = {
    card: "card" in reason ? cardName(t, reason.card) : undefined,
    next: "next" in reason ? cardName(t, reason.next) : undefined,
    name: "seat" in reason ? players[reason.seat]?.name : undefined,
    count: "missing" in reason ? reason.missing : undefined,
    number: valueOfWild(view, hint.advice),
  };
  const { code } = reason;
  const isHit = code === "hit-to-go-out" || code === "hit-opens" || code === "hit-sheds";
  const key = isHit && data.number ? (`wildAs.${code}` as const) : (`reason.${code}` as const);
  return <span key={hint.asks}>{t(`hint.${key}`, data)}</span>;
}

/** The number that a Wild would stand for, if the advice is to hit one on an end of a run. */
function valueOfWild({ laid }: View, { move, reason }: Advice): number | undefined {
  if (move.type !== "hit" || !move.end || !("card" in reason && isWild(reason.card))) {
    return undefined;
  }
  const group = groupAt(laid, move);
  return group?.kind === "run" ? nextAt(group, move.end) : undefined;
}
