import { type CSSProperties, memo, type ReactNode, useId, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import type { Card } from "../../../rules/cards.ts";
import { isCardOnItsWay } from "../../../rules/expected-view.ts";
import type { View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { cardName } from "../../cards/names.ts";
import { handAnchor, ON_ITS_WAY } from "../flights/flights.ts";
import { groupLetter, rowHolding } from "../gestures/draft.ts";
import { useDragHandle, useDropTarget } from "../gestures/dragging.ts";
import { openSpots, stepOf } from "../own-turn.ts";
import { SpotlightRing, spotlitName } from "../Spotlight.tsx";
import { useTable, useTurn } from "../table-context.ts";
import { useArrowKeys, useDragToArrange, useSliding } from "./arranging.ts";
import styles from "./Hand.module.css";
import { useHandOrder } from "./hand-order.ts";

/** More than this many do not fit across a phone at a size that a finger can pick. */
const LONGEST_ROW = 6;

export function Hand({ seat }: { readonly seat: Seat }): ReactNode {
  const t = useText();
  const { intent } = useTurn();
  const helpId = useId();
  const list = useRef<HTMLUListElement>(null);
  const [isByKeys, setIsByKeys] = useState(false);
  const order = useHandOrder();
  const shown = useDragToArrange(list, order);
  const keys = useArrowKeys(list, order);
  const target = useDropTarget({ type: "hand" });
  const awaitsCard = isCardOnItsWay(useTable().view);
  const count = shown.length + (awaitsCard ? 1 : 0);
  useSliding(list, `${count} ${shown.map(({ id }) => id)}`);

  return (
    <div
      ref={target.ref}
      className={styles.hand}
      data-lit={target.dragged?.type === "pile"}
      data-over={target.isOver}
    >
      <ul
        ref={list}
        aria-label={t("table.hand")}
        aria-describedby={helpId}
        data-anchor={handAnchor(seat)}
        data-rows={count > LONGEST_ROW ? 2 : 1}
        style={{ "--count": count }}
        data-by-keys={isByKeys}
        onKeyDown={keys.onKeyDown}
        onKeyUp={() => setIsByKeys(true)}
        onPointerDown={() => setIsByKeys(false)}
      >
        {order.cards.map((card) => (
          <li
            key={card.id}
            style={layoutAt(
              shown.findIndex(({ id }) => id === card.id),
              count,
            )}
            onFocus={() => keys.onFocus(card)}
          >
            <HandCard
              card={card}
              isCurrent={card === keys.current}
              isPicked={intent.kind === "card" && intent.card.id === card.id}
              row={intent.kind === "draft" ? rowHolding(intent.draft, card) : undefined}
            />
          </li>
        ))}
        {awaitsCard && (
          <li aria-hidden="true" style={layoutAt(shown.length, count)}>
            <span className={styles.card} data-card={ON_ITS_WAY}>
              <CardFace />
            </span>
          </li>
        )}
      </ul>
      <p id={helpId} className={styles.keyHelp}>
        {t("table.keys")}
      </p>
      <Announcement>
        {keys.moved &&
          t("table.moved", {
            card: cardName(t, keys.moved),
            place: order.cards.indexOf(keys.moved) + 1,
            total: count,
          })}
      </Announcement>
    </div>
  );
}

/** Where a card goes in one row, and where in two. The style sheet chooses between them. */
function layoutAt(index: number, count: number): CSSProperties {
  const upper = Math.ceil(count / 2);
  const isUpper = index < upper;
  return {
    "--index": index,
    "--row-length": upper,
    "--row": isUpper ? 0 : 1,
    "--along-row": isUpper ? index - (upper - 1) / 2 : index - upper - (count - upper - 1) / 2,
  };
}

interface CardProps {
  readonly card: Card;
  /** Whether the keyboard comes to this card first. */
  readonly isCurrent: boolean;
  readonly isPicked: boolean;
  /** Its row in the lay-down that is being arranged. */
  readonly row?: number;
}

const HandCard = memo(function HandCard({ card, isCurrent, isPicked, row }: CardProps): ReactNode {
  const t = useText();
  const { view, spotlight } = useTable();
  const handle = useDragHandle({ type: "card", card });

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
      data-focus-fallback={isCurrent}
      data-card={card.id}
      data-raised={isPicked}
      data-dimmed={many && !spotlit}
      aria-pressed={isPicked || row !== undefined}
      aria-label={spotlitName(t, name, spotlit)}
      {...handle}
    >
      <CardFace card={card} />
      {marked && <span className={styles.mark} data-kind={marked.kind} data-mark={marked.text} />}
      {spotlit && <SpotlightRing ringOnly={many} />}
    </button>
  );
});

function isJustDrawn(view: View, card: Card): boolean {
  const draw = view.events.findLast((event) => event.type === "drew" || event.type === "took");
  return stepOf(view) === "play" && draw?.card?.id === card.id;
}
