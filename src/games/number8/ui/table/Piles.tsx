import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { cssUrl, SCORCH_ART, TYRE_FIRE_ART } from "../../theme/art.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { cardName } from "../cards/names.ts";
import { useDragHandle, useDropTarget, useOfferedCard } from "./gestures/dragging.ts";
import { canTakeDiscard, stepOf } from "./own-turn.ts";
import styles from "./Piles.module.css";
import { SpotlightRing, spotlitName } from "./Spotlight.tsx";
import { useTable } from "./table-context.ts";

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
  const handle = useDragHandle({ type: "pile", pile: "deck" }, mayDraw);
  const spotlit = spotlight?.pile === "deck";
  return (
    <button
      type="button"
      className={styles.pile}
      data-anchor="deck"
      data-lit={mayDraw}
      data-dimmed={mayDraw && spotlight?.pile === "discard"}
      aria-label={spotlitName(t, t("table.deck", { count: view.deckSize }), spotlit)}
      {...handle}
    >
      {view.deckSize > 0 && <CardFace className={styles.back} />}
      <span className={styles.count}>{view.deckSize}</span>
      {spotlit && <SpotlightRing />}
    </button>
  );
}

function DiscardPile(): ReactNode {
  const t = useText();
  const { view, isDrafting, spotlight } = useTable();
  const top = view.discards.at(-1);
  const step = stepOf(view);
  const handle = useDragHandle(
    { type: "pile", pile: "discard" },
    step === "draw" && top !== undefined,
  );
  const target = useDropTarget({ type: "pile", pile: "discard" });
  const offered = useOfferedCard();
  const mayDiscard = step === "play" && !isDrafting && offered !== undefined;
  const name = top ? t("table.discards", { card: cardName(t, top) }) : t("table.noDiscards");
  const spotlit = spotlight?.pile === "discard";
  return (
    <div ref={target.ref} className={styles.discardArea} style={SCORCH}>
      <TyreFire />
      <button
        type="button"
        className={styles.pile}
        data-anchor="discard"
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
        {spotlit && <SpotlightRing />}
      </button>
    </div>
  );
}

const [WIDTH, HEIGHT] = [540, 540];

/** Left, top, width and height of three copies of the picture, so that flames show all round a card. */
const BLAZES = [
  [75, -6, 390, 530],
  [-4, 170, 264, 370],
  [280, 150, 264, 390],
] as const;

/**
 * The picture is an animated SVG, which an `<img>` would repaint on every frame of the game. So it
 * is painted once on a canvas, and CSS makes the canvas flicker.
 */
export function TyreFire(): ReactNode {
  return (
    <span aria-hidden="true" className={styles.fire}>
      <canvas ref={paint} width={WIDTH} height={HEIGHT} />
      <i />
      <i />
      <i />
    </span>
  );
}

function paint(canvas: HTMLCanvasElement | null): void {
  if (!canvas) return;
  const picture = new Image();
  picture.onload = (): void => {
    const context = canvas.getContext("2d");
    for (const [x, y, width, height] of BLAZES) context?.drawImage(picture, x, y, width, height);
  };
  picture.src = TYRE_FIRE_ART;
}
