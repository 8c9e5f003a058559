import type { Millis, Seat } from "#engine/game.ts";
import { isWild, NUMBERS } from "../../rules/cards.ts";
import { cardsIn } from "../../rules/groups.ts";
import { groupAt } from "../../rules/hits.ts";
import { MOST_SEATS } from "../../rules/options.ts";
import type { RoundEvent } from "../../rules/round.ts";
import { withoutUndone } from "../../rules/turn-log.ts";
import type { View } from "../../rules/view.ts";
import { presetOf } from "../phases/lists.ts";
import { type OwnSeat, ownWinner, type PlayedGame } from "./played-games.ts";

/** In the order in which they are shown, which is roughly that of difficulty. */
export const BADGES = [
  "first-win",
  "no-wilds",
  "one-fell-swoop",
  "eventful",
  "game-designer",
  "full-house",
  "beat-lisa",
  "full-run",
  "plum-crazy",
  "choo-choo",
  "comeback",
  "clean-sweep",
] as const;
export type Badge = (typeof BADGES)[number];

const FAR_BEHIND = 3;
/** With fewer phases, laying down in every round is too easy. */
const PHASES_TO_SWEEP = 3;
const MANY_WILDS = 4;
const MANY_SKIPS = 3;

/** When a badge was first earned, if it has been. */
export function earnedAt(games: readonly PlayedGame[], badge: Badge): Millis | undefined {
  const times = games.flatMap(({ badges }) => badges[badge] ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** The badges that one game was the first to earn. */
export function firstEarnedIn(games: readonly PlayedGame[], table: string): Badge[] {
  const { badges = {} } = games.find((game) => game.table === table) ?? {};
  return BADGES.filter((badge) => badge in badges && badges[badge] === earnedAt(games, badge));
}

/** The badges that a whole game earned. None until it is over. */
export function badgesForGame(game: PlayedGame, view: View): Badge[] {
  if (!game.ending) return [];
  const winner = ownWinner(game);
  const swept = winner !== undefined && timesLaidDown(winner) === game.ending.rounds;
  return earnedOf({
    "first-win": winner !== undefined,
    "beat-lisa": winner !== undefined && game.level === "hard",
    comeback: (winner?.behind ?? 0) >= FAR_BEHIND,
    "clean-sweep": swept && game.phases >= PHASES_TO_SWEEP,
    "full-house": game.players === MOST_SEATS,
    "game-designer": presetOf(view.phases) === undefined,
    eventful: view.twists === true,
  });
}

function earnedOf(conditions: Partial<Record<Badge, boolean>>): Badge[] {
  return (Object.keys(conditions) as Badge[]).filter((badge) => conditions[badge]);
}

function timesLaidDown({ rounds }: OwnSeat): number {
  return Object.values(rounds).filter((result) => result !== "stuck").length;
}

/** One turn of a round, known by how many events came before it. */
export interface PlayedTurn {
  readonly round: number;
  readonly seat: Seat;
  readonly start: number;
}

export function turnInPlay({ roundNumber, turn, events, omittedEvents = 0 }: View): PlayedTurn {
  const start = events.findLastIndex(({ type }) => type === "threw") + 1 + omittedEvents;
  return { round: roundNumber, seat: turn.seat, start };
}

/** The badges that a turn earned. None until it is over, since until then it can be undone. */
export function badgesForTurn(view: View, turn: PlayedTurn): Badge[] {
  const { events, omittedEvents = 0, stage } = view;
  const { round, seat } = turn;
  const start = turn.start - omittedEvents;
  if (start < 0) return [];
  const discard = events.findIndex(({ type }, index) => index >= start && type === "threw");
  if (round !== view.roundNumber || (discard === -1 && stage.kind === "playing")) return [];

  const end = discard === -1 ? events.length : discard + 1;
  const plays = standingPlays(events.slice(start, end));
  const laid = plays.find((play) => play.type === "laid");
  const wilds = laid ? cardsIn(laid.groups).filter(isWild).length : undefined;
  const wentOut = end === events.length && view.players[seat]?.handSize === 0;
  return earnedOf({
    "no-wilds": wilds === 0,
    "plum-crazy": (wilds ?? 0) >= MANY_WILDS,
    "one-fell-swoop": laid !== undefined && wentOut,
    "full-run": filledRun(view, plays, events.slice(end)),
    "choo-choo": isSkipBy(seat, events[discard]) && skipsBy(seat, events, end) >= MANY_SKIPS,
  });
}

type Play = Extract<RoundEvent, { type: "laid" | "hit" }>;

/** A turn's lay-down and hits, less those taken back. */
function standingPlays(turn: readonly RoundEvent[]): Play[] {
  return withoutUndone(turn).filter((event) => event.type === "laid" || event.type === "hit");
}

/** Whether the turn put the last card on a run of 1 to 12, and no later turn did. */
function filledRun({ laid }: View, plays: readonly Play[], later: readonly RoundEvent[]): boolean {
  const touched = plays.flatMap((play) =>
    play.type === "laid" ? (laid[play.seat] ?? []) : (groupAt(laid, play) ?? []),
  );
  const hitLater = standingPlays(later).map((play) => play.type === "hit" && groupAt(laid, play));
  return touched.some(
    (group) =>
      group.kind === "run" && group.cards.length === NUMBERS.length && !hitLater.includes(group),
  );
}

function isSkipBy(seat: Seat, event: RoundEvent | undefined): boolean {
  return event?.type === "threw" && event.seat === seat && event.card.kind === "skip";
}

function skipsBy(seat: Seat, events: readonly RoundEvent[], end: number): number {
  return events.slice(0, end).filter((event) => isSkipBy(seat, event)).length;
}
