import clsx from "clsx";
import type { ReactNode } from "react";
import type { Card } from "../../rules/cards.ts";
import type { Group } from "../../rules/groups.ts";
import type { Want } from "../../rules/plans.ts";
import { cssUrl } from "../../theme/art.ts";
import { cardArt } from "./CardFace.tsx";
import { ColourShape, SkipSign } from "./signs.tsx";
import styles from "./Tiles.module.css";

/** A place in a group: its card if it has one, and what a card there stands for. */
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
 * A group as a row of tiles, as tall as `--tile` says. Short of room, it squeezes its middle.
 * It is a picture, so CSS draws its numbers and they are no part of the label of a button around it.
 */
export function Tiles({ tiles, pictured, sticker }: Props): ReactNode {
  return (
    <span aria-hidden="true" className={clsx(styles.tiles, pictured && styles.pictured)}>
      {tiles.map(({ card, want }, index) =>
        card ? (
          <CardTile key={card.id} card={card} want={want} sticker={sticker} />
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: an empty slot is nothing but its place
          <EmptyTile key={index} want={want} />
        ),
      )}
    </span>
  );
}

function CardTile({
  card,
  want,
  sticker,
}: Tile & Pick<Props, "sticker"> & { readonly card: Card }): ReactNode {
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
            <b>{want !== undefined && <Wanted want={want} />}</b>
            <CornerSign kind={card.kind} />
          </>
        )}
      </span>
      {sticker && <img src={sticker} alt="" className={styles.sticker} />}
    </span>
  );
}

/** The sign that is drawn on the card itself, and so the same in every language. */
function CornerSign({ kind }: { readonly kind: "wild" | "skip" }): ReactNode {
  return kind === "wild" ? (
    <i data-mark="W" />
  ) : (
    <i>
      <SkipSign />
    </i>
  );
}

function EmptyTile({ want }: Tile): ReactNode {
  return (
    <span className={styles.tile}>
      <span className={styles.empty}>{want !== undefined && <Wanted want={want} />}</span>
    </span>
  );
}

function Wanted({ want }: { readonly want: Want }): ReactNode {
  return typeof want === "number" ? <span data-mark={want} /> : <ColourShape colour={want} />;
}

/** A group's cards, each with the value that it was played as. */
export function tilesOf(group: Group): Tile[] {
  return group.cards.map((card, index) => {
    if (group.kind === "run") return { card, want: group.from + index };
    return { card, want: group.kind === "set" ? group.number : group.colour };
  });
}
