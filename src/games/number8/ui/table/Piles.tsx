import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { cssUrl, SCORCH_ART } from "../../theme/art.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName, spotlitName } from "../cards/names.ts";
import { useHandle } from "./drag/useHandle.ts";
import { useTarget } from "./drag/useTarget.ts";
import styles from "./Piles.module.css";
import { Pointer } from "./Pointer.tsx";
import { TyreFire } from "./TyreFire.tsx";
import { useTable } from "./table-context.ts";
import { canTakeDiscard, stepOf } from "./turn.ts";

const SCORCH = { "--scorch": cssUrl(SCORCH_ART) };

export function Piles(): ReactNode {
  return (
    <div className={styles.piles}>
      <DrawPile />
      <DiscardPile />
    </div>
  );
}

function DrawPile(): ReactNode {
  const t = useText();
  const { view, spotlight } = useTable();
  const mayDraw = stepOf(view) === "draw";
  const handle = useHandle({ type: "pile", pile: "deck" }, mayDraw);
  const spotlit = spotlight?.pile === "deck";
  return (
    <button
      type="button"
      className={styles.pile}
      data-stop="deck"
      data-lit={mayDraw}
      data-dimmed={mayDraw && spotlight?.pile === "discard"}
      aria-label={spotlitName(t, t("table.deck", { count: view.deckSize }), spotlit)}
      {...handle}
    >
      {view.deckSize > 0 && <CardFace className={styles.back} />}
      <span className={styles.count}>{view.deckSize}</span>
      {spotlit && <Pointer />}
    </button>
  );
}

function DiscardPile(): ReactNode {
  const t = useText();
  const { view, intent, spotlight } = useTable();
  const top = view.discards.at(-1);
  const step = stepOf(view);
  const handle = useHandle({ type: "pile", pile: "discard" }, step === "draw" && top !== undefined);
  const target = useTarget({ type: "pile", pile: "discard" });
  const mayDiscard = step === "play" && intent.kind !== "draft" && target.offered !== undefined;
  const name = top ? t("table.discards", { card: cardName(t, top) }) : t("table.noDiscards");
  const spotlit = spotlight?.pile === "discard";
  return (
    <div ref={target.ref} className={styles.dump} style={SCORCH}>
      <TyreFire />
      <button
        type="button"
        className={styles.pile}
        data-stop="discard"
        data-lit={canTakeDiscard(view) || mayDiscard}
        data-dimmed={spotlight?.pile === "deck"}
        data-over={target.isOver}
        aria-label={spotlitName(t, name, spotlit)}
        {...handle}
      >
        {view.discards.slice(-3).map((card) => (
          <span key={card.id} className={styles.thrown} data-card={card.id} data-top={card === top}>
            <CardFace card={card} />
          </span>
        ))}
        {spotlit && <Pointer />}
      </button>
    </div>
  );
}
