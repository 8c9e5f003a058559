import type { Cell } from "../../rules/board.ts";
import type { Contact, Ring } from "../../rules/radar.ts";
import type { View } from "../../rules/view.ts";

export function isMarkedBy(contact: Contact, cell: Cell): boolean {
  const inRow = contact.kind === "col" || contact.row === cell.row;
  return inRow && (contact.kind === "row" || contact.col === cell.col);
}

export function chosenRing({ rings, chosen }: View): Ring | undefined {
  return rings?.find(({ id }) => id === chosen?.ring);
}

/** Whether a ring is on one cell, and that cell's letter is still hidden. */
export function isShut(ring: Ring, { board }: View): ring is Ring & { kind: "cell" } {
  return ring.kind === "cell" && board[ring.row]?.[ring.col]?.kind === "hidden";
}

/** The ring after the chosen one, going round. With none chosen, it is the first. */
export function nextRing(rings: readonly Ring[], chosen: number | undefined): Ring | undefined {
  return rings[(rings.findIndex(({ id }) => id === chosen) + 1) % rings.length];
}

/**
 * The ring that a tap on this cell chooses, if the tap does not reveal it. The first tap on a ring
 * chooses it and the second reveals its cell. Once that is open, taps go round the rings that share
 * it. On Hard a ring is a whole line, whose hidden cells must stay open to a search for any word.
 */
export function ringChosenAt(view: View, cell: Cell, chosen: number | undefined): Ring | undefined {
  if (!view.rings || view.ending) return undefined;
  const here = view.rings.filter((ring) => isMarkedBy(ring, cell));
  const isHidden = view.board[cell.row]?.[cell.col]?.kind === "hidden";
  const isSearching = here.some(({ id, kind }) =>
    kind === "cell" ? id === chosen : chosen !== undefined,
  );
  return isHidden && isSearching ? undefined : nextRing(here, chosen);
}
