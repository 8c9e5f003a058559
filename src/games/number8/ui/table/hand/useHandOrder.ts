import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import type { Card } from "../../../rules/cards.ts";
import { dealName } from "../deal-name.ts";
import { useTable } from "../table-context.ts";
import { arrangeHand, SORTS, type Sort, sortHand } from "./hand-order.ts";

const habit = z.object({
  name: z.string(),
  sort: z.enum(SORTS),
  /** An order made by hand lasts for one deal. The next is sorted again. */
  byHand: z.optional(z.object({ deal: z.string(), cards: z.array(z.string()) })),
});

/** Either each person's habit, latest first, or one sort for everybody. */
const habits = defineSetting("number8:sort", z.union([z.array(habit), z.enum(SORTS)]), "number");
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
  const [stored, store] = useSetting(habits);
  const name = players.find(({ seat }) => seat === view.seat)?.name ?? "";
  const deal = dealName(view);

  const people = typeof stored === "string" ? [] : stored;
  const own = people.find((each) => each.name === name);
  const sort = own?.sort ?? (typeof stored === "string" ? stored : "number");
  const byHand = own?.byHand?.deal === deal ? own.byHand.cards : undefined;
  const otherSort = sort === "number" ? "colour" : "number";
  const nextSort = byHand ? sort : otherSort;

  function remember(changed: z.infer<typeof habit>): void {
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
