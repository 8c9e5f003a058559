import { type Cell, indexOf, LARGEST_BOARD, lastCellOf, type PlacedWord } from "./board.ts";
import { type HiddenWord, isSolved, type State, unsolvedWords } from "./state.ts";
import type { Difficulty } from "./variant.ts";

interface Shape {
  readonly length: number;
  readonly direction: PlacedWord["direction"];
}

/** Where `count` unsolved words end. Hard gives rows and columns, and Easy adds the `shapes`. */
export type Contact = { readonly count: number } & (
  | (Cell & { readonly kind: "cell"; readonly shapes?: readonly Shape[] })
  | { readonly kind: "row"; readonly row: number }
  | { readonly kind: "col"; readonly col: number }
);

/** Sorted by position, because any other order would hint at the words' lengths. */
export function radarOf(state: State, difficulty: Difficulty): Contact[] {
  const contacts = new Map<number, Contact>();
  // Two words that end in one cell are listed across, then down.
  const isDown = ({ direction }: HiddenWord): number => Number(direction === "down");
  const words = unsolvedWords(state).sort((one, other) => isDown(one) - isDown(other));
  for (const word of words) {
    const contact = contactOf(word, difficulty);
    const known = contacts.get(sortKey(contact));
    contacts.set(sortKey(contact), known ? merge(known, contact) : contact);
  }
  return [...contacts.values()].sort((one, other) => sortKey(one) - sortKey(other));
}

/** One unsolved word's contact, which a player can choose. Several can lie in one place. */
export type Ring = Contact & { readonly id: number };

export function ringsOf(state: State): Ring[] {
  return state.words.flatMap((word, id) =>
    isSolved(state, word.text) ? [] : [{ ...contactOf(word, state.variant.difficulty), id }],
  );
}

/** Words in the order of their contacts. Those that share a contact keep the order given. */
export function inRadarOrder(words: readonly HiddenWord[], difficulty: Difficulty): HiddenWord[] {
  const keyOf = (word: HiddenWord): number => sortKey(contactOf(word, difficulty));
  return words.toSorted((one, other) => keyOf(one) - keyOf(other));
}

function contactOf(word: HiddenWord, difficulty: Difficulty): Contact {
  const { row, col } = lastCellOf(word);
  switch (difficulty) {
    case "easy": {
      const shape = { length: word.text.length, direction: word.direction };
      return { kind: "cell", row, col, count: 1, shapes: [shape] };
    }
    case "normal":
      return { kind: "cell", row, col, count: 1 };
    case "hard":
      return word.axis === "col" ? { kind: "col", col, count: 1 } : { kind: "row", row, count: 1 };
  }
}

function merge(one: Contact, other: Contact): Contact {
  const count = one.count + other.count;
  return one.kind === "cell" && one.shapes && other.kind === "cell" && other.shapes
    ? { ...one, count, shapes: [...one.shapes, ...other.shapes] }
    : { ...one, count };
}

function sortKey(contact: Contact): number {
  if (contact.kind === "cell") return indexOf(contact, LARGEST_BOARD);
  return contact.kind === "row" ? contact.row : LARGEST_BOARD + contact.col;
}
