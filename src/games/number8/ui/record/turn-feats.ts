import type { Seat } from "#engine/game.ts";
import { isWild, NUMBERS } from "../../rules/cards.ts";
import { cardsIn } from "../../rules/groups.ts";
import { groupAt } from "../../rules/hits.ts";
import type { RoundEvent } from "../../rules/round.ts";
import type { View } from "../../rules/view.ts";
import type { Badge } from "./badges.ts";

const MANY_WILDS = 4;
const MANY_SKIPS = 3;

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
export function featsOfTurn(view: View, turn: PlayedTurn): Badge[] {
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
  const feats: [Badge, boolean][] = [
    ["no-wilds", wilds === 0],
    ["plum-crazy", (wilds ?? 0) >= MANY_WILDS],
    ["one-fell-swoop", laid !== undefined && isLast(view, end) && isOut(view, seat)],
    ["full-run", filledRun(view, plays, events.slice(end))],
    ["choo-choo", isSkipBy(seat, events[discard]) && skipsBy(seat, events, end) >= MANY_SKIPS],
  ];
  return feats.flatMap(([badge, done]) => (done ? [badge] : []));
}

type Play = Extract<RoundEvent, { type: "laid" | "hit" }>;

/** A turn's lay-down and hits, less those taken back. */
function standingPlays(turn: readonly RoundEvent[]): Play[] {
  const plays: Play[] = [];
  for (const event of turn) {
    if (event.type === "laid" || event.type === "hit") plays.push(event);
    if (event.type === "undid") plays.pop();
  }
  return plays;
}

function isLast({ events }: View, end: number): boolean {
  return end === events.length;
}

function isOut({ players }: View, seat: Seat): boolean {
  return players[seat]?.handSize === 0;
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
