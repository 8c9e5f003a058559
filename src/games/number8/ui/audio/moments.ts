import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild } from "../../rules/cards.ts";
import { countEvents, eventsSince, type RoundEvent } from "../../rules/round.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { missingFor } from "../table/own-turn.ts";

/** Something that went well or badly enough for the viewer to cry out. */
export interface Moment {
  readonly cry: "woohoo" | "doh";
  /** It follows from a card that the others have not seen. */
  readonly isSecret: boolean;
}

/** The viewer's latest such moment between two views of one round. */
export function momentBetween(before: View, after: View): Moment | undefined {
  const { seat } = after;
  if (seat === undefined || seat !== before.seat || after.roundNumber !== before.roundNumber) {
    return undefined;
  }
  const news = eventsSince(after, countEvents(before));
  if (news.length === 0) return undefined;
  if (after.stage.kind !== "playing") return endOfRound(after, seat);
  if (news.some((event) => event.type === "threw" && event.target === seat)) {
    return { cry: "doh", isSecret: false };
  }
  const last = news.at(-1);
  if ((last?.type !== "drew" && last?.type !== "took") || last.seat !== seat || !last.card) {
    return undefined;
  }
  const completesPhase =
    !hasLaidDown(after, seat) && missingFor(after, seat) === 0 && missingFor(before, seat) > 0;
  if (completesPhase || isWild(last.card)) return { cry: "woohoo", isSecret: true };
  const isUnwanted =
    !hasLaidDown(after, seat) && missingFor(after, seat) >= missingFor(before, seat);
  return isUnwanted && isNumberJustThrown(after.events, seat, last.card)
    ? { cry: "doh", isSecret: true }
    : undefined;
}

/** The end of the whole game has a fanfare of its own. */
function endOfRound(view: View, seat: Seat): Moment | undefined {
  if (view.stage.kind !== "summary" || !view.order.includes(seat)) return undefined;
  if (view.hand.length === 0) return { cry: "woohoo", isSecret: false };
  return hasLaidDown(view, seat) ? undefined : { cry: "doh", isSecret: false };
}

function isNumberJustThrown(events: readonly RoundEvent[], seat: Seat, card: Card): boolean {
  const thrown = events.findLast((event) => event.type === "threw" && event.seat === seat);
  return (
    thrown?.type === "threw" &&
    isNumbered(thrown.card) &&
    isNumbered(card) &&
    thrown.card.number === card.number
  );
}
