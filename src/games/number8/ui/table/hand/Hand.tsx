import { type CSSProperties, type ReactNode, useId, useRef } from "react";
import type { Seat } from "#engine/game.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { useText } from "../../../text/text.ts";
import { cardName } from "../../cards/names.ts";
import { useTarget } from "../drag/useTarget.ts";
import { handStop } from "../travel/stops.ts";
import styles from "./Hand.module.css";
import { HeldCard } from "./HeldCard.tsx";
import { useArrowKeys } from "./useArrowKeys.ts";
import { useDragToArrange } from "./useDragToArrange.ts";
import { useHandOrder } from "./useHandOrder.ts";
import { useSliding } from "./useSliding.ts";

/** More than this many do not fit across a phone at a size that a finger can pick. */
const LONGEST_ROW = 6;

export function Hand({ seat }: { readonly seat: Seat }): ReactNode {
  const t = useText();
  const hintId = useId();
  const list = useRef<HTMLUListElement>(null);
  const order = useHandOrder();
  const shown = useDragToArrange(list, order);
  const keys = useArrowKeys(list, order);
  const target = useTarget({ type: "hand" });
  useSliding(list, shown.map(({ id }) => id).join());

  const count = shown.length;
  return (
    <div
      ref={target.ref}
      className={styles.hand}
      data-lit={target.carried?.type === "pile"}
      data-over={target.isOver}
    >
      <ul
        ref={list}
        aria-label={t("table.hand")}
        aria-describedby={hintId}
        data-stop={handStop(seat)}
        data-rows={count > LONGEST_ROW ? 2 : 1}
        style={{ "--count": count }}
        onKeyDown={keys.onKeyDown}
      >
        {order.cards.map((card) => (
          <li
            key={card.id}
            style={placeAt(
              shown.findIndex(({ id }) => id === card.id),
              count,
            )}
          >
            <HeldCard
              card={card}
              isCurrent={card === keys.current}
              onFocus={() => keys.onFocus(card)}
            />
          </li>
        ))}
      </ul>
      <p id={hintId} className={styles.hint}>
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
function placeAt(index: number, count: number): CSSProperties {
  const upper = Math.ceil(count / 2);
  const isUpper = index < upper;
  return {
    "--index": index,
    "--row-length": upper,
    "--row": isUpper ? 0 : 1,
    "--along-row": isUpper ? index - (upper - 1) / 2 : index - upper - (count - upper - 1) / 2,
  };
}
