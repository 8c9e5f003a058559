import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import type { Round } from "../../rules/round.ts";
import { Tiles } from "../cards/Tiles.tsx";
import { cardNames, useText } from "../text.ts";
import styles from "./OpenPiles.module.css";
import { useCheckText } from "./text.ts";

const CARDS_AHEAD = 6;

/** The top discard, and the cards that the draw pile is about to give. */
export function OpenPiles({ round }: { readonly round: Round }): ReactNode {
  const t = useCheckText();
  return (
    <dl className={styles.piles}>
      <OpenPile name={t("replay.discards")} cards={round.discards.slice(-1)} />
      <OpenPile name={t("replay.deck")} cards={round.deck.slice(0, CARDS_AHEAD)} />
    </dl>
  );
}

interface PileProps {
  readonly name: string;
  readonly cards: readonly Card[];
}

function OpenPile({ name, cards }: PileProps): ReactNode {
  const cardText = useText();
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <Tiles pictured places={cards.map((card) => ({ card }))} />
        <span className="for-screen-readers">{cardNames(cardText, cards)}</span>
      </dd>
    </div>
  );
}
