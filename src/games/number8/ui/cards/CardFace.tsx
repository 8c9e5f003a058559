import clsx from "clsx";
import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import { backArt, faceArt, skipArt, wildArt } from "../../theme/art.ts";
import styles from "./CardFace.module.css";

interface Props {
  /** Without one, it is face down. */
  readonly card?: Card;
  readonly className?: string;
}

/** It has no alt text, so the element around it must give the card's name. */
export function CardFace({ card, className }: Props): ReactNode {
  return (
    <img src={cardArt(card)} alt="" draggable={false} className={clsx(styles.face, className)} />
  );
}

/** The back stands for a card that is not known. */
export function cardArt(card: Card | undefined): string {
  if (!card) return backArt();
  if (card.kind === "number") return faceArt(card.colour, card.number);
  return card.kind === "wild" ? wildArt() : skipArt();
}
