import type { Seat } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import type { Card } from "../../../rules/cards.ts";
import type { Spot } from "../../../rules/hits.ts";
import { layMove, type Move, type Pile } from "../../../rules/moves.ts";
import { bestLayDown } from "../../../rules/plans.ts";
import { hittable } from "../../../rules/turn.ts";
import { phaseOf, type View } from "../../../rules/view.ts";
import { type Doubt, doubtAbout, missingFor, openSpots, stepOf } from "../own-turn.ts";
import { type Draft, makeDraft, placeCard, toggleCard, withWildMoved } from "./draft.ts";

type Question =
  | { readonly kind: "sure"; readonly doubt: Doubt }
  | { readonly kind: "target" }
  | { readonly kind: "end"; readonly spots: readonly Spot[] };

/** The move that a player is part-way through making. The game knows nothing of it. */
export type Intent =
  | { readonly kind: "none" }
  | { readonly kind: "card"; readonly card: Card; readonly question?: Question }
  | { readonly kind: "draft"; readonly draft: Draft };

/** Somewhere that a card from the hand can be played to. */
export type Destination =
  | { readonly type: "pile"; readonly pile: Pile }
  | { readonly type: "group"; readonly owner: Seat; readonly group: number }
  | { readonly type: "row"; readonly row: number };

/** What a player did, whether by finger, mouse or keyboard. */
export type Gesture =
  | Destination
  | { readonly type: "card"; readonly card: Card }
  | { readonly type: "drop"; readonly card: Card; readonly on: Destination }
  | { readonly type: "spot"; readonly spot: Spot }
  | { readonly type: "discard"; readonly sure?: boolean; readonly target?: Seat }
  | { readonly type: "lay" | "move-wild" | "cancel" | "undo" };

/** A gesture changes the intent, completes a move, or is refused. */
export type Reading =
  { readonly intent: Intent } | { readonly move: Move } | { readonly refusal: Refusal };

export const NO_INTENT: Intent = { kind: "none" };

export function readGesture(view: View, intent: Intent, gesture: Gesture): Reading {
  switch (stepOf(view)) {
    case "wait":
      return refusing(view.stage.kind === "playing" ? "not-your-turn" : "round-over");
    case "draw":
      return gesture.type === "pile"
        ? { move: { type: "draw", from: gesture.pile } }
        : refusing("draw-first");
    case "play":
      if (intent.kind === "draft") return readInDraft(intent.draft, gesture);
      return readInPlay(view, intent.kind === "card" ? intent.card : undefined, gesture);
  }
}

function readInPlay(view: View, card: Card | undefined, gesture: Gesture): Reading {
  switch (gesture.type) {
    case "card":
      return {
        intent: gesture.card.id === card?.id ? NO_INTENT : { kind: "card", card: gesture.card },
      };
    case "pile":
      return gesture.pile === "deck" ? refusing("already-drew") : discard(view, card, {});
    case "discard":
      return discard(view, card, gesture);
    case "group":
      return card ? hit(view, card, gesture) : refusing("pick-a-card");
    case "spot":
      return card
        ? { move: { type: "hit", card: card.id, ...gesture.spot } }
        : refusing("pick-a-card");
    case "drop":
      return gesture.on.type === "row"
        ? propose(view, { card: gesture.card, row: gesture.on.row })
        : readInPlay(view, gesture.card, gesture.on);
    case "lay":
      return propose(view);
    case "undo":
      return { move: { type: "undo" } };
    default:
      return { intent: card ? { kind: "card", card } : NO_INTENT };
  }
}

function readInDraft(draft: Draft, gesture: Gesture): Reading {
  switch (gesture.type) {
    case "card":
      return drafting(toggleCard(draft, gesture.card));
    case "row":
      return drafting({ ...draft, active: gesture.row });
    case "drop":
      return gesture.on.type === "row"
        ? drafting(placeCard(draft, gesture.card, gesture.on.row))
        : refusing("finish-laying");
    case "move-wild":
      return drafting(withWildMoved(draft) ?? draft);
    case "lay":
      return { move: layMove(draft.rows.map(({ cards }) => cards)) };
    case "cancel":
      return { intent: NO_INTENT };
    default:
      return refusing("finish-laying");
  }
}

function propose(view: View, dropped?: { readonly card: Card; readonly row: number }): Reading {
  const { seat } = view.turn;
  const phase = phaseOf(view, seat);
  const groups = bestLayDown(view.hand, phase, hittable(view, seat));
  if (!groups) return refusing("phase-short", { count: missingFor(view, seat) });
  const draft = makeDraft(phase, groups);
  return drafting(dropped ? placeCard(draft, dropped.card, dropped.row) : draft);
}

/** A card that does not fit is played anyway, so that the rules can say why not. */
function hit(view: View, card: Card, { owner, group }: Omit<Spot, "end">): Reading {
  const spots = openSpots(view, card).filter(
    (spot) => spot.owner === owner && spot.group === group,
  );
  if (spots.length > 1) return asking(card, { kind: "end", spots });
  return { move: { type: "hit", card: card.id, owner, group } };
}

function discard(
  view: View,
  card: Card | undefined,
  { sure, target }: { readonly sure?: boolean; readonly target?: Seat },
): Reading {
  if (!card) return refusing("pick-a-card");
  const doubt = sure ? undefined : doubtAbout(view, card);
  if (doubt) return asking(card, { kind: "sure", doubt });
  const mustChoose =
    card.kind === "skip" && target === undefined && view.turn.skipTargets.length > 1;
  return mustChoose
    ? asking(card, { kind: "target" })
    : { move: { type: "discard", card: card.id, target } };
}

function asking(card: Card, question: Question): Reading {
  return { intent: { kind: "card", card, question } };
}

function drafting(draft: Draft): Reading {
  return { intent: { kind: "draft", draft } };
}

function refusing(code: string, data?: Refusal["data"]): Reading {
  return { refusal: { code, data } };
}
