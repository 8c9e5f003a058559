// How a player's groups are laid out on their mat, so that every card can be read.

/** A card's own picture, or the bare number and colour, which can be read in far less room. */
export type Look = "pictures" | "tiles";

/** Lengths in heights of a card: of the first in a strip or a column, and of each one after it. */
const MEASURES = {
  // Pictures overlap, as far as leaves each one's number and the shape of its colour in view.
  pictures: { first: 5 / 7, across: 0.3, down: 0.52, gap: 0.1 },
  tiles: { first: 0.53, across: 0.53, down: 1.06, gap: 0.24 },
} as const;

/** In rem. The number on a smaller picture cannot be read from a sofa. */
const SMALLEST_PICTURE = 7.6;
const LARGEST: Readonly<Record<Look, number>> = { pictures: 17, tiles: 7 };
const MOST_ROWS = 3;
/** Rows are harder to take in than one line, so another must make the cards this much larger. */
const WORTH_A_ROW = 1.12;

interface Sized {
  /** How many cards lie side by side in it. */
  readonly size: number;
}

/** In rem. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Arrangement<Strip> {
  readonly look: Look;
  readonly rows: readonly (readonly Strip[])[];
  /** In rem. */
  readonly cardHeight: number;
}

/** Keeps the strips whole and in order, with pictures for as long as those can be read. */
export function arrange<Strip extends Sized>(
  strips: readonly Strip[],
  mat: Area,
): Arrangement<Strip> {
  const pictures = bestRows(strips, mat, "pictures");
  return pictures.cardHeight >= SMALLEST_PICTURE ? pictures : bestRows(strips, mat, "tiles");
}

function bestRows<Strip extends Sized>(
  strips: readonly Strip[],
  mat: Area,
  look: Look,
): Arrangement<Strip> {
  const merit = ({ rows, cardHeight }: Arrangement<Strip>): number =>
    cardHeight / WORTH_A_ROW ** rows.length;
  return waysToDivide(strips, MOST_ROWS)
    .map((rows) => {
      const width = Math.max(...rows.map((row) => widthOf(row, look)));
      const height = 1 + (rows.length - 1) * MEASURES[look].down;
      const cardHeight = Math.min(mat.width / width, mat.height / height, LARGEST[look]);
      return { look, rows, cardHeight };
    })
    .reduce((best, each) => (merit(each) > merit(best) ? each : best));
}

/** The least that a row takes up, in heights of a card. */
export function widthOf(row: readonly Sized[], look: Look): number {
  const { first, across, gap } = MEASURES[look];
  return row.reduce((sum, { size }) => sum + first + (size - 1) * across + gap, -gap);
}

function waysToDivide<Item>(items: readonly Item[], mostRows: number): (readonly Item[])[][] {
  const cuts = mostRows > 1 ? [...items.keys()].slice(1) : [];
  return [
    [items],
    ...cuts.flatMap((cut) =>
      waysToDivide(items.slice(cut), mostRows - 1).map((rest) => [items.slice(0, cut), ...rest]),
    ),
  ];
}
