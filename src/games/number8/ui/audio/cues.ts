import type { Seat } from "#engine/game.ts";
import { cardsIn } from "../../rules/groups.ts";
import { phaseAfter, standardNumber } from "../../rules/phases.ts";
import { countEvents, eventsSince, type RoundEvent } from "../../rules/round.ts";
import type { View } from "../../rules/view.ts";
import type { Effect } from "../../theme/audio.ts";

/** Something at the table that is worth hearing. */
export type Cue =
  | { readonly kind: "effect"; readonly effect: Effect }
  /** `phase` says which of the standard eight was laid, if any was. */
  | { readonly kind: "phase"; readonly phase?: number }
  | { readonly kind: "skip" }
  | { readonly kind: "win" };

const effect = (name: Effect): Cue => ({ kind: "effect", effect: name });

/** A table that has just come on screen is silent, unless its first cards are still untouched. */
export function openingCues(view: View): Cue[] {
  const untouched = view.roundNumber === 1 && view.events.at(-1)?.type === "turned-up";
  return untouched ? [effect("shuffle")] : [];
}

/** What to sound when the table changes. However many cards moved, only the last is heard. */
export function cuesBetween(before: View, after: View, held: readonly Seat[]): Cue[] {
  const dealt =
    after.roundNumber !== before.roundNumber || countEvents(after) < countEvents(before);
  if (dealt) return [effect("shuffle")];

  const news = eventsSince(after, countEvents(before));
  if (news.length === 0) return [];
  const lastMove = news.map(effectOf).findLast((each) => each !== undefined);
  const cues = lastMove ? [effect(lastMove)] : [];

  for (const event of news) {
    if (event.type === "laid") {
      // By `after` the round may have ended, and moved the player on to the next phase.
      const completed = before.players[event.seat]?.completed ?? 0;
      cues.push({ kind: "phase", phase: standardNumber(phaseAfter(before.phases, completed)) });
    }
    // A viewer who is skipped cries "D'oh!" instead.
    if (event.type === "threw" && event.target !== undefined && event.target !== after.seat) {
      cues.push({ kind: "skip" });
    }
  }

  const { stage, turn } = after;
  if (stage.kind === "over") cues.push({ kind: "win" });
  if (stage.kind === "playing" && turn.step === "draw" && held.includes(turn.seat)) {
    cues.push(effect("notice"));
  }
  return cues;
}

function effectOf(event: RoundEvent): Effect | undefined {
  switch (event.type) {
    case "drew":
    case "took":
    case "undid":
      return "draw";
    case "laid":
      return cardsIn(event.groups).some(({ kind }) => kind === "wild") ? "wild" : "play";
    case "hit":
      return event.card.kind === "wild" ? "wild" : "play";
    case "threw":
      return "discard";
    case "refilled":
      return "shuffle";
    case "turned-up":
    case "skipped":
      return undefined;
  }
}
