import type { ReactNode } from "react";
import { BACK_ART, TYRE_FIRE_ART } from "../../theme/art.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName, useText } from "../text.ts";
import styles from "./Piles.module.css";
import { canTakeDiscard, stepOf } from "./prospects.ts";
import { useTable } from "./table-context.ts";

export function Piles(): ReactNode {
  const t = useText();
  const { view, intent, act } = useTable();
  const top = view.discards.at(-1);
  return (
    <div className={styles.piles}>
      <button
        type="button"
        className={styles.pile}
        data-lit={stepOf(view) === "draw"}
        aria-label={t("table.deck", { count: view.deckSize })}
        onClick={() => act({ type: "pile", pile: "deck" })}
      >
        {view.deckSize > 0 && (
          <img src={BACK_ART} alt="" draggable={false} className={styles.back} />
        )}
        <span className={styles.count}>{view.deckSize}</span>
      </button>
      <div className={styles.dump}>
        <img src={TYRE_FIRE_ART} alt="" className={styles.fire} />
        <button
          type="button"
          className={styles.pile}
          data-lit={canTakeDiscard(view) || intent.kind === "card"}
          aria-label={top ? t("table.discards", { card: cardName(t, top) }) : t("table.noDiscards")}
          onClick={() => act({ type: "pile", pile: "discard" })}
        >
          {view.discards.slice(-2).map((card) => (
            <CardFace key={card.id} card={card} className={styles.thrown} />
          ))}
        </button>
      </div>
    </div>
  );
}
