import { type Card, isNumbered, without } from "../../../rules/cards.ts";
import { arrangements, type Group, makeGroup } from "../../../rules/groups.ts";
import type { Need } from "../../../rules/phases.ts";

/** One group of a draft. */
export interface DraftRow {
  readonly need: Need;
  readonly cards: readonly Card[];
}

/** A lay-down that the player is still arranging. */
export interface Draft {
  readonly rows: readonly DraftRow[];
  /** The row that the next card tapped is offered to first. */
  readonly active: number;
}

export function makeDraft(phase: readonly Need[], groups: readonly Group[]): Draft {
  return { rows: phase.map((need, i) => ({ need, cards: groups[i]?.cards ?? [] })), active: 0 };
}

export function rowHolding({ rows }: Draft, card: Card): number | undefined {
  const index = rows.findIndex(({ cards }) => cards.some(({ id }) => id === card.id));
  return index === -1 ? undefined : index;
}

/** Takes a card out of the draft, or adds it: to the active row, unless it fits only another row. */
export function toggleCard(draft: Draft, card: Card): Draft {
  const holder = rowHolding(draft, card);
  if (holder !== undefined) return rearrange(draft, holder, (cards) => without(cards, [card]));
  const taker = [draft.active, ...draft.rows.keys()].find((i) => takes(draft.rows[i], card));
  return rearrange(draft, taker ?? draft.active, (cards) => [...cards, card]);
}

/** Puts a card in one row, whether or not it fits there, and takes it out of any other. */
export function placeCard(draft: Draft, card: Card, row: number): Draft {
  const holder = rowHolding(draft, card);
  if (holder === row) return { ...draft, active: row };
  const freed = holder === undefined ? draft : toggleCard(draft, card);
  return rearrange(freed, row, (cards) => [...cards, card]);
}

/** The draft with a run's spare Wild moved to its other end. Nothing, if none can move. */
export function withWildMoved(draft: Draft): Draft | undefined {
  for (const index of [draft.active, ...draft.rows.keys()]) {
    const row = draft.rows[index];
    const orders = row ? arrangements(row.need, row.cards) : [];
    if (!row || orders.length < 2) continue;
    const lowWilds = (cards: readonly Card[]): number => cards.findIndex(isNumbered);
    const now = orders.findIndex((order) => lowWilds(order) === lowWilds(row.cards));
    const cards = orders[(now + 1) % orders.length] ?? row.cards;
    return { rows: draft.rows.with(index, { ...row, cards }), active: index };
  }
  return undefined;
}

/** What a row's cards make so far, however short it still is. */
export function groupSoFar({ need, cards }: DraftRow): Group | undefined {
  const group = makeGroup({ ...need, size: 1 }, cards);
  return group.ok ? group.value : undefined;
}

export function takes(row: DraftRow | undefined, card: Card): boolean {
  return row !== undefined && groupSoFar(arranged(row.need, [...row.cards, card])) !== undefined;
}

function rearrange(draft: Draft, index: number, change: (cards: readonly Card[]) => Card[]): Draft {
  const rows = draft.rows.map((row, i) =>
    i === index ? arranged(row.need, change(row.cards)) : row,
  );
  return { rows, active: index };
}

function arranged(need: Need, cards: readonly Card[]): DraftRow {
  return { need, cards: arrangements(need, cards)[0] ?? cards };
}

/** Rows are known by letter, since a number could be mistaken for a card's. */
export function groupLetter(row: number): string {
  return String.fromCharCode("A".charCodeAt(0) + row);
}
