import clsx from "clsx";
import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import styles from "./CardFace.module.css";
import { cardArt } from "./card-art.ts";

interface Props {
  /** Without one, it is face down. */
  readonly card?: Card;
  readonly className?: string;
}

/** Decoration only: whatever holds it supplies the name. */
export function CardFace({ card, className }: Props): ReactNode {
  return (
    <img src={cardArt(card)} alt="" draggable={false} className={clsx(styles.face, className)} />
  );
}
