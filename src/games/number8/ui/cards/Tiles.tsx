import clsx from "clsx";
import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import type { Group } from "../../rules/groups.ts";
import type { Want } from "../../rules/plans.ts";
import { cssUrl } from "../../theme/art.ts";
import { cardArt } from "./CardFace.tsx";
import { ColourShape, SkipSign } from "./signs.tsx";
import styles from "./Tiles.module.css";

/** One position in a group: its card if it has one, and the value that a card there stands for. */
export interface Tile {
  readonly card?: Card;
  readonly want?: Want;
}

interface Props {
  readonly tiles: readonly Tile[];
  /** Shows the cards' own faces, on a screen large enough to read them. */
  readonly pictured?: boolean;
  /** The address of a small picture to stick on each card. */
  readonly sticker?: string;
}

/**
 * A group as a row of tiles, whose height is `--tile`. When space is short, the middle ones narrow.
 * CSS draws the numbers, so that they do not become part of the label of a button around the row.
 */
export function Tiles({ tiles, pictured, sticker }: Props): ReactNode {
  return (
    <span aria-hidden="true" className={clsx(styles.tiles, pictured && styles.pictured)}>
      {tiles.map(({ card, want }, index) =>
        card ? (
          <CardTile key={card.id} card={card} want={want} sticker={sticker} />
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: an empty tile has nothing but its position
          <span key={index} className={styles.tile}>
            <span className={styles.empty}>
              <Wanted want={want} />
            </span>
          </span>
        ),
      )}
    </span>
  );
}

interface CardTileProps extends Tile {
  readonly card: Card;
  readonly sticker?: string;
}

function CardTile({ card, want, sticker }: CardTileProps): ReactNode {
  return (
    <span
      className={styles.tile}
      data-card={card.id}
      data-face={card.kind === "number" ? card.colour : card.kind}
      style={{ "--art": cssUrl(cardArt(card)) }}
    >
      <span className={styles.card}>
        {card.kind === "number" ? (
          <>
            <b data-mark={card.number} />
            <i>
              <ColourShape colour={card.colour} />
            </i>
          </>
        ) : (
          <>
            <b>
              <Wanted want={want} />
            </b>
            {/* The sign on the card itself, which is the same in every language. */}
            {card.kind === "wild" ? (
              <i data-mark="W" />
            ) : (
              <i>
                <SkipSign />
              </i>
            )}
          </>
        )}
      </span>
      {sticker && <img src={sticker} alt="" className={styles.sticker} />}
    </span>
  );
}

function Wanted({ want }: Pick<Tile, "want">): ReactNode {
  if (want === undefined) return null;
  return typeof want === "number" ? <span data-mark={want} /> : <ColourShape colour={want} />;
}

/** A group's cards, each with the value that it was played as. */
export function tilesOf(group: Group): Tile[] {
  return group.cards.map((card, index) => {
    if (group.kind === "run") return { card, want: group.from + index };
    return { card, want: group.kind === "set" ? group.number : group.colour };
  });
}
