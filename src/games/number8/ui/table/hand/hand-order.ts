import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import { type Card, type CardId, COLOURS, isNumbered } from "../../../rules/cards.ts";
import { useTable } from "../table-context.ts";
import { dealKey } from "../view-keys.ts";

const SORTS = ["number", "colour"] as const;
type Sort = (typeof SORTS)[number];

/** Numbered cards first, then Wilds, then Skips. */
export function sortHand(hand: readonly Card[], by: Sort): Card[] {
  const numbered = hand.filter(isNumbered).sort((a, b) => {
    const number = a.number - b.number;
    const colour = COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour);
    return by === "number" ? number || colour : colour || number;
  });
  const ofKind = (kind: Card["kind"]): Card[] => hand.filter((card) => card.kind === kind);
  return [...numbered, ...ofKind("wild"), ...ofKind("skip")];
}

/** The hand as its owner left it, and then the cards that they have drawn since. */
function arrangeHand(hand: readonly Card[], order: readonly CardId[]): Card[] {
  const placed = order.flatMap((id) => hand.find((card) => card.id === id) ?? []);
  return [...placed, ...hand.filter((card) => !placed.includes(card))];
}

export function withCardAt(hand: readonly Card[], card: Card, index: number): Card[] {
  return hand.filter(({ id }) => id !== card.id).toSpliced(index, 0, card);
}

const preference = z.object({
  name: z.string(),
  sort: z.enum(SORTS),
  /** An order made by hand lasts for one deal. The next is sorted again. */
  byHand: z.optional(z.object({ deal: z.string(), cards: z.array(z.string()) })),
});

/** Each person's preference, latest first. Earlier releases stored one sort for everybody. */
const preferences = defineSetting(
  "number8:sort",
  z.union([z.array(preference), z.enum(SORTS)]),
  "number",
);
const PEOPLE_REMEMBERED = 24;

export interface HandOrder {
  readonly cards: readonly Card[];
  /** The sort to offer: the other one, or the usual one to tidy a hand that was arranged. */
  readonly nextSort: Sort;
  readonly sort: () => void;
  readonly arrange: (cards: readonly Card[]) => void;
}

/** The order in which the viewer holds their cards. */
export function useHandOrder(): HandOrder {
  const { view, players } = useTable();
  const [stored, store] = useSetting(preferences);
  const name = players.find(({ seat }) => seat === view.seat)?.name ?? "";
  const deal = dealKey(view);

  const people = typeof stored === "string" ? [] : stored;
  const own = people.find((each) => each.name === name);
  const sort = own?.sort ?? (typeof stored === "string" ? stored : "number");
  const byHand = own?.byHand?.deal === deal ? own.byHand.cards : undefined;
  const otherSort = sort === "number" ? "colour" : "number";
  const nextSort = byHand ? sort : otherSort;

  function remember(changed: z.infer<typeof preference>): void {
    store([changed, ...people.filter((each) => each !== own)].slice(0, PEOPLE_REMEMBERED));
  }

  return {
    cards: byHand ? arrangeHand(view.hand, byHand) : sortHand(view.hand, sort),
    nextSort,
    sort: () => remember({ name, sort: nextSort }),
    arrange: (cards) =>
      remember({ name, sort, byHand: { deal, cards: cards.map(({ id }) => id) } }),
  };
}
