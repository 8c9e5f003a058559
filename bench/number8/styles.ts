import { cardMoved } from "#games/number8/bots/choice.ts";
import { HABITS, type Habit } from "#games/number8/bots/habits.ts";
import { isNumbered, isWild, type NumberedCard } from "#games/number8/rules/cards.ts";
import type { Move } from "#games/number8/rules/moves.ts";
import { hasLaidDown } from "#games/number8/rules/turn.ts";
import type { View } from "#games/number8/rules/view.ts";

/** A test of whether a move fits a habit. It returns undefined for a move that is irrelevant. */
interface HabitMeasure {
  readonly label: string;
  readonly test: (view: View, move: Move) => boolean | undefined;
}

/** For each habit, how many moves fitted it, and how many could have. */
export type HabitCounts = Partial<Record<Habit, { seen: number; chances: number }>>;

export const HABIT_MEASURES: Record<Habit, HabitMeasure> = {
  "raids-discards": ofDraws("numbered discards taken", true),
  "trusts-luck": ofDraws("numbered discards left", false),
  "collects-eights": ofDraws("8s on the pile taken", true, ({ number }) => number === 8),
  "hoards-wilds": {
    label: "discards, once down, with a Wild in hand",
    test: (view, { type }) =>
      type === "discard" && hasLaidDown(view, view.turn.seat) ? view.hand.some(isWild) : undefined,
  },
  "holds-grudges": ofSkips("Skips at whoever last provoked it", "holds-grudges"),
  "saves-skips": ofSkips("Skips at somebody who is down", "saves-skips"),
  "sheds-high": ofDiscards("discards of 7 or more", "sheds-high"),
  "sheds-low": ofDiscards("discards of 6 or less", "sheds-low"),
  "matches-colours": ofDiscards("discards of the pile's colour", "matches-colours"),
  "distrusts-new-cards": ofDiscards("discards of the card just drawn", "distrusts-new-cards"),
  "helps-neighbour": ofDiscards("discards like one that the next player took", "helps-neighbour"),
  "returns-rubbish": ofDiscards("discards like one that the next player threw", "returns-rubbish"),
};

/** Tests a move against every habit, so that each character can be compared with all the others. */
export function countHabits(habitCounts: HabitCounts, view: View, move: Move): void {
  for (const habit of Object.keys(HABIT_MEASURES) as Habit[]) {
    const matches = HABIT_MEASURES[habit].test(view, move);
    if (matches === undefined) continue;
    const { seen, chances } = habitCounts[habit] ?? { seen: 0, chances: 0 };
    habitCounts[habit] = { seen: seen + Number(matches), chances: chances + 1 };
  }
}

function ofDraws(
  label: string,
  takes: boolean,
  counts = (_: NumberedCard): boolean => true,
): HabitMeasure {
  return {
    label,
    test(view, move): boolean | undefined {
      const top = view.discards.slice(-1).find(isNumbered);
      if (move.type !== "draw" || !top || !counts(top)) return undefined;
      return (move.from === "discard") === takes;
    },
  };
}

function ofSkips(label: string, habit: Habit): HabitMeasure {
  return {
    label,
    test: (view, move) =>
      move.type === "discard" && move.target !== undefined
        ? HABITS[habit](view, move) > 0
        : undefined,
  };
}

function ofDiscards(label: string, habit: Habit): HabitMeasure {
  return {
    label,
    test: (view, move) =>
      move.type === "discard" && cardMoved(view, move)?.kind === "number"
        ? HABITS[habit](view, move) > 0
        : undefined,
  };
}
