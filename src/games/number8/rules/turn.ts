import type { Seat } from "#engine/game.ts";
import { accept, refuse } from "#engine/result.ts";
import { type Card, type CardId, without } from "./cards.ts";
import { cardsIn, extendGroup, makePhase } from "./groups.ts";
import { groupAt, type Laid, replaceGroup } from "./hits.ts";
import type { MoveOf, Pile } from "./moves.ts";
import type { Phase } from "./phases.ts";
import type { Ruling } from "./refusals.ts";
import { endTurn, type Round, record, type Turn, turnsLost } from "./round.ts";
import { rulesUnder, type Twist } from "./twists.ts";

type PlayStep = Extract<Turn, { step: "play" }>;

export function draw(round: Round, from: Pile): Ruling<Round> {
  const { seat, step } = round.turn;
  if (step !== "draw") return refuse("already-drew");
  const card = from === "deck" ? round.deck[0] : round.discards.at(-1);
  if (!card) return refuse("no-discard");
  if (from === "discard" && !mayTake(card, round.twist)) {
    return refuse(rulesUnder(round.twist).takes === "nothing" ? "discards-closed" : "skip-stays");
  }
  return accept({
    ...record(round, { type: from === "deck" ? "drew" : "took", seat, card }),
    ...(from === "deck"
      ? { deck: round.deck.slice(1) }
      : { discards: round.discards.slice(0, -1) }),
    hands: round.hands.with(seat, [...handInPlay(round), card]),
    turn: { step: "play", seat, drewFrom: from, checkpoints: [] },
  });
}

export function layDown(round: Round, phase: Phase, { groups }: MoveOf<"lay">): Ruling<Round> {
  const { turn } = round;
  if (turn.step !== "play") return refuse("draw-first");
  if (hasLaidDown(round, turn.seat)) return refuse("already-laid");
  const rows = groups.map((ids) => ids.flatMap((id) => cardInHand(round, id) ?? []));
  if (new Set(rows.flat()).size !== groups.flat().length) return refuse("not-in-hand");
  const made = makePhase(phase, rows);
  if (!made.ok) return made;

  const recorded = record(round, { type: "laid", seat: turn.seat, groups: made.value });
  return accept(
    putOnTable(recorded, turn, cardsIn(made.value), round.laid.with(turn.seat, made.value)),
  );
}

export function hit(round: Round, move: MoveOf<"hit">): Ruling<Round> {
  const { turn } = round;
  if (turn.step !== "play") return refuse("draw-first");
  if (!hasLaidDown(round, turn.seat)) return refuse("lay-down-first");
  const card = cardInHand(round, move.card);
  if (!card) return refuse("not-in-hand");
  const target = groupAt(round.laid, move);
  if (!target) return refuse("no-such-group");
  if (!groupAt(hittable(round, turn.seat), move)) return refuse("own-groups-only");
  const longer = extendGroup(target, card, move.end);
  if (!longer.ok) return longer;

  const { owner, group } = move;
  const recorded = record(round, { type: "hit", seat: turn.seat, card, owner, group });
  return accept(putOnTable(recorded, turn, [card], replaceGroup(round.laid, move, longer.value)));
}

/** Takes back the turn's latest lay-down or hit. A draw cannot be taken back. */
export function undo(round: Round): Ruling<Round> {
  const { turn } = round;
  if (turn.step !== "play") return refuse("nothing-to-undo");
  const checkpoint = turn.checkpoints.at(-1);
  if (!checkpoint) return refuse("nothing-to-undo");
  const cards = without(checkpoint.hand, handInPlay(round));
  return accept({
    ...record(round, { type: "undid", seat: turn.seat, cards }),
    hands: round.hands.with(turn.seat, checkpoint.hand),
    laid: checkpoint.laid,
    turn: { ...turn, checkpoints: turn.checkpoints.slice(0, -1) },
  });
}

export function discard(round: Round, move: MoveOf<"discard">): Ruling<Round> {
  const { turn } = round;
  if (turn.step !== "play") return refuse("draw-first");
  const card = cardInHand(round, move.card);
  if (!card) return refuse("not-in-hand");
  const targets = card.kind === "skip" ? skipTargets(round) : [];
  if (move.target === undefined && targets.length > 1) return refuse("choose-target");
  const target = move.target ?? targets[0];
  if (target !== undefined && !targets.includes(target)) return refuse("cannot-be-skipped");

  const thrown = {
    ...shed(record(round, { type: "threw", seat: turn.seat, card, target }), [card]),
    discards: [...round.discards, card],
    skipsWaiting: round.skipsWaiting.concat(
      target === undefined ? [] : turnsLost(target, round.twist),
    ),
  };
  const wasIdle = turn.drewFrom === "discard" && turn.checkpoints.length === 0;
  return accept(thrown.ending ? thrown : endTurn(thrown, wasIdle));
}

export function mayTake(topDiscard: Card, twist?: Twist): boolean {
  return rulesUnder(twist).takes === "all-but-skips" && topDiscard.kind !== "skip";
}

/** The table as a seat may hit on it: groups that are closed to it are left out. */
export function hittable({ laid, twist }: Pick<Round, "laid" | "twist">, seat: Seat): Laid {
  if (rulesUnder(twist).hits === "anyone") return laid;
  return laid.map((groups, owner) => (owner === seat ? groups : []));
}

/** Whom a Skip could name now. A Skip that empties the hand ends the round, and names nobody. */
export function skipTargets(round: Round): Seat[] {
  if (handInPlay(round).length === 1 || rulesUnder(round.twist).turnsSkipped === 0) return [];
  return round.order.filter(
    (seat) => seat !== round.turn.seat && !round.skipsWaiting.includes(seat),
  );
}

export function hasLaidDown({ laid }: { readonly laid: Laid }, seat: Seat): boolean {
  return (laid[seat]?.length ?? 0) > 0;
}

function handInPlay(round: Round): readonly Card[] {
  return round.hands[round.turn.seat] ?? [];
}

function cardInHand(round: Round, id: CardId): Card | undefined {
  return handInPlay(round).find((card) => card.id === id);
}

function putOnTable(round: Round, turn: PlayStep, cards: readonly Card[], laid: Laid): Round {
  const checkpoints = [...turn.checkpoints, { hand: handInPlay(round), laid: round.laid }];
  return { ...shed(round, cards), laid, turn: { ...turn, checkpoints } };
}

/** The round ends as soon as a hand is empty, however it was emptied. */
function shed(round: Round, cards: readonly Card[]): Round {
  const { seat } = round.turn;
  const hand = without(handInPlay(round), cards);
  const after = { ...round, hands: round.hands.with(seat, hand) };
  return hand.length > 0 ? after : { ...after, ending: { kind: "went-out", seat } };
}
