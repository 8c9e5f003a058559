import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import type { Round } from "../../rules/round.ts";
import { useText } from "../../text/text.ts";
import { cardNames } from "../cards/names.ts";
import { Tiles } from "../cards/Tiles.tsx";
import styles from "./OpenPiles.module.css";

const CARDS_AHEAD = 6;

/** The top discard, and the cards that the draw pile is about to give. */
export function OpenPiles({ round }: { readonly round: Round }): ReactNode {
  const t = useText();
  return (
    <dl className={styles.piles}>
      <OpenPile name={t("check.replay.discards")} cards={round.discards.slice(-1)} />
      <OpenPile name={t("check.replay.deck")} cards={round.deck.slice(0, CARDS_AHEAD)} />
    </dl>
  );
}

interface PileProps {
  readonly name: string;
  readonly cards: readonly Card[];
}

function OpenPile({ name, cards }: PileProps): ReactNode {
  const t = useText();
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <Tiles pictured tiles={cards.map((card) => ({ card }))} />
        <span className="for-screen-readers">{cardNames(t, cards)}</span>
      </dd>
    </div>
  );
}
