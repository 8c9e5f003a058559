import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import type { Move } from "../rules/moves.ts";
import { hasLaidDown } from "../rules/turn.ts";
import type { View } from "../rules/view.ts";

/** What a bot may remark on. All of these are public, so a remark reveals nothing about a hand. */
export const OCCASIONS = [
  /** Its first turn of the game. */
  "greeting",
  /** Its first turn of a round, two phases or more ahead of everyone. */
  "leading",
  /** Its first turn of a round, two phases or more behind somebody. */
  "trailing",
  /** It takes a discard. */
  "takes-discard",
  "lays-down",
  /** It throws a Skip at `data.seat`. */
  "skips",
  /** Its first turn since `data.seat` skipped it. */
  "was-skipped",
  /** It has not laid down, and `data.seat` has, and holds two cards or fewer. */
  "worried",
  /** Many turns in, it has still not laid down. */
  "stuck",
  "goes-out",
  /** Its move is typical of its habit. */
  "habit",
] as const;
type Occasion = (typeof OCCASIONS)[number];

export interface Talk {
  readonly code: Occasion;
  readonly data?: { readonly seat: Seat };
}

/** The percentage of such occasions that get a remark. */
const CHANCE: Record<Occasion, number> = {
  greeting: 60,
  leading: 30,
  trailing: 30,
  "takes-discard": 5,
  "lays-down": 40,
  skips: 50,
  "was-skipped": 50,
  worried: 12,
  stuck: 40,
  "goes-out": 70,
  habit: 8,
};

const HABIT: Talk = { code: "habit" };
const BIG_LEAD = 2;
const FEW_CARDS = 2;
const MANY_TURNS = 9;

/** What a bot says as it makes a move, which is mostly nothing. */
export function talkAbout(
  view: View,
  move: Move,
  isHabit: boolean,
  random: Random,
): Talk | undefined {
  const occasions: Talk[] = [occasionOf(view, move) ?? [], isHabit ? HABIT : []].flat();
  return occasions.find(({ code }) => random.below(100) < CHANCE[code]);
}

function occasionOf(view: View, move: Move): Talk | undefined {
  switch (move.type) {
    case "draw":
      return (
        asTurnBegins(view) ?? (move.from === "discard" ? { code: "takes-discard" } : undefined)
      );
    case "lay":
      return { code: "lays-down" };
    case "hit":
    case "discard":
      if (view.hand.length === 1) return { code: "goes-out" };
      return move.type === "discard" && move.target !== undefined
        ? { code: "skips", data: { seat: move.target } }
        : undefined;
    default:
      return undefined;
  }
}

function asTurnBegins(view: View): Talk | undefined {
  const { events, players, order } = view;
  const me = view.turn.seat;
  const thrown = events.filter((event) => event.type === "threw");
  const skip = thrown
    .slice(thrown.findLastIndex(({ seat }) => seat === me) + 1)
    .find(({ target }) => target === me);
  if (skip) return { code: "was-skipped", data: { seat: skip.seat } };

  const turns = thrown.filter(({ seat }) => seat === me).length;
  if (turns === 0) return asRoundBegins(view);
  if (hasLaidDown(view, me)) return undefined;
  const seat = order.find((each) => (players[each]?.handSize ?? 0) <= FEW_CARDS);
  if (seat !== undefined) return { code: "worried", data: { seat } };
  return turns === MANY_TURNS ? { code: "stuck" } : undefined;
}

function asRoundBegins({ roundNumber, players, turn }: View): Talk | undefined {
  if (roundNumber === 1) return { code: "greeting" };
  const completed = players.map((player) => player.completed);
  const lead = (completed[turn.seat] ?? 0) - Math.max(...completed.toSpliced(turn.seat, 1));
  if (Math.abs(lead) < BIG_LEAD) return undefined;
  return { code: lead > 0 ? "leading" : "trailing" };
}
