import { cardMoved } from "#games/number8/bots/choice.ts";
import { HABITS, type Habit } from "#games/number8/bots/habits.ts";
import { isNumbered, isWild, type NumberedCard } from "#games/number8/rules/cards.ts";
import type { Move } from "#games/number8/rules/moves.ts";
import { hasLaidDown } from "#games/number8/rules/turn.ts";
import type { View } from "#games/number8/rules/view.ts";

/** Something that an onlooker could count. It sees nothing in a move that is beside the point. */
interface Sign {
  readonly label: string;
  readonly see: (view: View, move: Move) => boolean | undefined;
}

/** For each habit, how often its sign was seen, and how often it could have been. */
export type Sightings = Partial<Record<Habit, { seen: number; chances: number }>>;

export const SIGNS: Record<Habit, Sign> = {
  "raids-discards": ofDraws("numbered discards taken", true),
  "trusts-luck": ofDraws("numbered discards left", false),
  "collects-eights": ofDraws("8s on the pile taken", true, ({ number }) => number === 8),
  "hoards-wilds": {
    label: "discards, once down, with a Wild in hand",
    see: (view, { type }) =>
      type === "discard" && hasLaidDown(view, view.turn.seat) ? view.hand.some(isWild) : undefined,
  },
  "holds-grudges": ofSkips("Skips at whoever last crossed it", "holds-grudges"),
  "saves-skips": {
    label: "Skips at somebody who is down",
    see: (view, move) =>
      move.type === "discard" && move.target !== undefined
        ? hasLaidDown(view, move.target)
        : undefined,
  },
  "sheds-high": ofDiscards("discards of 7 or more", "sheds-high"),
  "sheds-low": ofDiscards("discards of 6 or less", "sheds-low"),
  "matches-colours": ofDiscards("discards of the pile's colour", "matches-colours"),
  "distrusts-new-cards": ofDiscards("discards of the card just drawn", "distrusts-new-cards"),
  "helps-neighbour": ofDiscards("discards like one that the next player took", "helps-neighbour"),
  "returns-rubbish": ofDiscards("discards like one that the next player threw", "returns-rubbish"),
};

/** Looks for every habit's sign, so that each character can be set against all the others. */
export function watchStyle(sightings: Sightings, view: View, move: Move): void {
  for (const habit of Object.keys(SIGNS) as Habit[]) {
    const sight = SIGNS[habit].see(view, move);
    if (sight === undefined) continue;
    const { seen, chances } = sightings[habit] ?? { seen: 0, chances: 0 };
    sightings[habit] = { seen: seen + Number(sight), chances: chances + 1 };
  }
}

function ofDraws(label: string, takes: boolean, counts = (_: NumberedCard): boolean => true): Sign {
  return {
    label,
    see(view, move): boolean | undefined {
      const top = view.discards.slice(-1).find(isNumbered);
      if (move.type !== "draw" || !top || !counts(top)) return undefined;
      return (move.from === "discard") === takes;
    },
  };
}

function ofSkips(label: string, habit: Habit): Sign {
  return {
    label,
    see: (view, move) =>
      move.type === "discard" && move.target !== undefined
        ? HABITS[habit](view, move) > 0
        : undefined,
  };
}

function ofDiscards(label: string, habit: Habit): Sign {
  return {
    label,
    see: (view, move) =>
      move.type === "discard" && cardMoved(view, move)?.kind === "number"
        ? HABITS[habit](view, move) > 0
        : undefined,
  };
}
