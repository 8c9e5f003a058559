import { useCallback, useInsertionEffect, useRef, useState } from "react";
import type { Refusal, Result } from "#engine/result.ts";
import type { Move } from "../../../rules/moves.ts";
import { phaseOf, type View } from "../../../rules/view.ts";
import { playSound } from "../../audio/sounds.ts";
import { momentKey } from "../view-keys.ts";
import type { Draft } from "./draft.ts";
import { type Gesture, type Intent, NO_INTENT, type Reading, readGesture } from "./intent.ts";

export interface IntentControls {
  readonly intent: Intent;
  /** Why the latest gesture was refused. */
  readonly refusal?: Refusal;
  readonly act: (gesture: Gesture) => void;
  /** Forgets the intent and the refusal. */
  readonly clearIntent: () => void;
}

interface Latest extends Pick<IntentControls, "intent" | "refusal"> {
  readonly moment: string;
  /** It is the answer to a move made at `moment`, and has yet to be shown. */
  readonly isFromRoom?: boolean;
}

/**
 * Turns gestures into moves. An intent or a refusal lasts until the next thing happens at the table.
 * A `hinted` lay-down is proposed in place of the usual one, and a hinted discard is not questioned.
 */
export function useIntent(
  view: View,
  play: (move: Move) => Promise<Result<void>>,
  hinted?: Move,
): IntentControls {
  const moment = momentKey(view);
  const [latest, setLatest] = useState<Latest>();
  const unanswered = useRef(new Set<string>());
  const lastRefusal = useRef<Refusal>(undefined);
  // A move may be refused because the table has moved on, and the player must still be told.
  if (latest?.isFromRoom) {
    const { intent, refusal } = latest;
    setLatest({ moment, intent: latest.moment === moment ? intent : NO_INTENT, refusal });
  }
  const current = latest?.moment === moment ? latest : undefined;
  const intent = current?.intent ?? NO_INTENT;

  function showRefusal(refusal: Refusal, isFromRoom = false): void {
    lastRefusal.current = refusal;
    setLatest({ moment, intent, refusal, isFromRoom });
    playSound("refused");
  }

  async function send(move: Move): Promise<void> {
    unanswered.current.add(moment);
    const answer = await play(move);
    unanswered.current.delete(moment);
    // The moves that followed a refused one get the same refusal, which is shown once.
    if (!answer.ok && answer.refusal !== lastRefusal.current) showRefusal(answer.refusal, true);
  }

  function withoutDoubtIfHinted(reading: Reading): Reading {
    if (!("intent" in reading) || reading.intent.kind !== "card") return reading;
    const { card, question } = reading.intent;
    const advised = hinted?.type === "discard" && hinted.card === card.id;
    return advised && question?.kind === "sure"
      ? readGesture(view, reading.intent, { type: "discard", sure: true })
      : reading;
  }

  function read(gesture: Gesture): void {
    // A move has been made that the view does not show yet, so the view is out of date.
    if (unanswered.current.has(moment)) return;
    const reading = withoutDoubtIfHinted(readGesture(view, intent, gesture));
    if ("move" in reading) void send(reading.move);
    else if ("refusal" in reading) showRefusal(reading.refusal);
    else {
      const proposed = gesture.type === "lay" ? hinted && draftOf(view, hinted) : undefined;
      setLatest({ moment, intent: proposed ? { kind: "draft", draft: proposed } : reading.intent });
      playSound("click");
    }
  }

  // `act` never changes, so that a part which only makes gestures is not drawn again by each one.
  const reader = useRef(read);
  useInsertionEffect(() => {
    reader.current = read;
  });
  const act = useCallback((gesture: Gesture) => reader.current(gesture), []);

  return { intent, refusal: current?.refusal, act, clearIntent: () => setLatest(undefined) };
}

/** A suggested lay-down, ready for the player to confirm or change. */
function draftOf(view: View, move: Move): Draft | undefined {
  if (move.type !== "lay") return undefined;
  const rows = phaseOf(view, view.turn.seat).map((need, row) => ({
    need,
    cards: (move.groups[row] ?? []).flatMap((id) => view.hand.filter((card) => card.id === id)),
  }));
  return { rows, active: 0 };
}
