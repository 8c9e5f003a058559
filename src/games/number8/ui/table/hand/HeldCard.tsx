import type { ReactNode } from "react";
import type { Card } from "../../../rules/cards.ts";
import type { View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { cardName, spotlitName } from "../../cards/names.ts";
import { groupLetter, rowHolding } from "../draft.ts";
import { useHandle } from "../drag/useHandle.ts";
import { Pointer } from "../Pointer.tsx";
import { useTable } from "../table-context.ts";
import { openSpots, stepOf } from "../turn.ts";
import styles from "./HeldCard.module.css";

interface Props {
  readonly card: Card;
  /** Whether the keyboard comes to this card first. */
  readonly isCurrent: boolean;
  readonly onFocus: () => void;
}

export function HeldCard({ card, isCurrent, onFocus }: Props): ReactNode {
  const t = useText();
  const { view, intent, spotlight } = useTable();
  const handle = useHandle({ type: "card", card });
  const row = intent.kind === "draft" ? rowHolding(intent.draft, card) : undefined;
  const picked = row !== undefined || (intent.kind === "card" && intent.card.id === card.id);

  function mark(): { kind: "inGroup" | "canHit" | "justDrawn"; text: string } | undefined {
    if (row !== undefined) return { kind: "inGroup", text: groupLetter(row) };
    if (openSpots(view, card).length > 0) return { kind: "canHit", text: t("table.hitMark") };
    return isJustDrawn(view, card) ? { kind: "justDrawn", text: t("table.newMark") } : undefined;
  }

  const marked = mark();
  const face = cardName(t, card);
  const name = marked ? t(`table.${marked.kind}`, { card: face, letter: marked.text }) : face;
  const spotlit = spotlight?.cards?.includes(card.id) ?? false;
  // Arrows on many cards would hide their neighbours, so the rest are dimmed instead.
  const many = (spotlight?.cards?.length ?? 0) > 1;
  return (
    <button
      type="button"
      className={styles.card}
      tabIndex={isCurrent ? 0 : -1}
      data-refuge={isCurrent}
      data-card={card.id}
      data-raised={picked && row === undefined}
      data-dimmed={many && !spotlit}
      aria-pressed={picked}
      aria-label={spotlitName(t, name, spotlit)}
      onFocus={onFocus}
      {...handle}
    >
      <CardFace card={card} />
      {marked && <span className={styles.mark} data-kind={marked.kind} data-mark={marked.text} />}
      {spotlit && <Pointer ringOnly={many} />}
    </button>
  );
}

function isJustDrawn(view: View, card: Card): boolean {
  const draw = view.events.findLast((event) => event.type === "drew" || event.type === "took");
  return stepOf(view) === "play" && draw?.card?.id === card.id;
}
