import type { ReactNode } from "react";
import { useSetting } from "#web/saved/setting.ts";
import type { Card } from "../../rules/cards.ts";
import type { View } from "../../rules/view.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { customProperties } from "../custom-properties.ts";
import { cardName, spotlitName, useText } from "../text.ts";
import { groupLetter, rowHolding } from "./draft.ts";
import styles from "./Hand.module.css";
import { handOrder, sortHand } from "./hand-order.ts";
import { Pointer } from "./Pointer.tsx";
import { openSpots, stepOf } from "./prospects.ts";
import { useTable } from "./table-context.ts";

/** More than this many do not fit across a phone at a size that a finger can pick. */
const LONGEST_ROW = 6;

export function Hand(): ReactNode {
  const t = useText();
  const { view } = useTable();
  const [order] = useSetting(handOrder);
  const count = view.hand.length;
  const across = count > LONGEST_ROW ? Math.ceil(count / 2) : count;
  return (
    <ul
      aria-label={t("table.hand")}
      className={styles.hand}
      style={customProperties({ "--across": across, "--count": count })}
    >
      {sortHand(view.hand, order).map((card, index) => (
        <li key={card.id} style={customProperties({ "--index": index })}>
          <HeldCard card={card} />
        </li>
      ))}
    </ul>
  );
}

function HeldCard({ card }: { readonly card: Card }): ReactNode {
  const t = useText();
  const { view, intent, spotlight, act } = useTable();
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
  return (
    <button
      type="button"
      className={styles.card}
      data-raised={picked && row === undefined}
      aria-pressed={picked}
      aria-label={spotlitName(t, name, spotlit)}
      onClick={() => act({ type: "card", card })}
    >
      <CardFace card={card} />
      {marked && (
        <span className={styles.mark} data-kind={marked.kind}>
          {marked.text}
        </span>
      )}
      {spotlit && <Pointer />}
    </button>
  );
}

function isJustDrawn(view: View, card: Card): boolean {
  const draw = view.events.findLast((event) => event.type === "drew" || event.type === "took");
  return stepOf(view) === "play" && draw?.card?.id === card.id;
}
