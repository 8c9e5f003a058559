import type { ReactNode } from "react";
import { BACK_ART, TYRE_FIRE_ART } from "../../theme/art.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName, spotlitName, useText } from "../text.ts";
import styles from "./Piles.module.css";
import { Pointer } from "./Pointer.tsx";
import { canTakeDiscard, stepOf } from "./prospects.ts";
import { useTable } from "./table-context.ts";

export function Piles(): ReactNode {
  const t = useText();
  const { view, intent, spotlight, act } = useTable();
  const top = view.discards.at(-1);
  return (
    <div className={styles.piles}>
      <button
        type="button"
        className={styles.pile}
        data-lit={stepOf(view) === "draw"}
        aria-label={spotlitName(
          t,
          t("table.deck", { count: view.deckSize }),
          spotlight?.pile === "deck",
        )}
        onClick={() => act({ type: "pile", pile: "deck" })}
      >
        {view.deckSize > 0 && (
          <img src={BACK_ART} alt="" draggable={false} className={styles.back} />
        )}
        <span className={styles.count}>{view.deckSize}</span>
        {spotlight?.pile === "deck" && <Pointer />}
      </button>
      <div className={styles.dump}>
        <img src={TYRE_FIRE_ART} alt="" className={styles.fire} />
        <button
          type="button"
          className={styles.pile}
          data-lit={canTakeDiscard(view) || intent.kind === "card"}
          aria-label={spotlitName(
            t,
            top ? t("table.discards", { card: cardName(t, top) }) : t("table.noDiscards"),
            spotlight?.pile === "discard",
          )}
          onClick={() => act({ type: "pile", pile: "discard" })}
        >
          {view.discards.slice(-2).map((card) => (
            <CardFace key={card.id} card={card} className={styles.thrown} />
          ))}
          {spotlight?.pile === "discard" && <Pointer />}
        </button>
      </div>
    </div>
  );
}
