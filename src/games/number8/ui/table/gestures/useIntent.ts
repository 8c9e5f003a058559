import { useRef, useState } from "react";
import type { Refusal, Result } from "#engine/result.ts";
import type { Move } from "../../../rules/moves.ts";
import { countEvents } from "../../../rules/round.ts";
import type { View } from "../../../rules/view.ts";
import { playSound } from "../../audio/sounds.ts";
import { draftOf } from "../Spotlight.tsx";
import { type Gesture, type Intent, NO_INTENT, type Reading, readGesture } from "./intent.ts";

export interface Intending {
  readonly intent: Intent;
  /** Why the latest gesture came to nothing. */
  readonly refusal?: Refusal;
  readonly act: (gesture: Gesture) => void;
  /** Forgets the intent and the refusal. */
  readonly putDown: () => void;
}

/**
 * Turns gestures into moves. An intent or a refusal lasts until the next thing happens at the table.
 * A `hinted` lay-down is proposed in place of the usual one, and a hinted discard is not questioned.
 */
export function useIntent(
  view: View,
  play: (move: Move) => Promise<Result<void>>,
  hinted?: Move,
): Intending {
  const moment = `${view.seat} ${view.roundNumber} ${countEvents(view)}`;
  const [held, hold] = useState<Pick<Intending, "intent" | "refusal"> & { moment: string }>();
  const sending = useRef(false);
  const current = held?.moment === moment ? held : undefined;
  const intent = current?.intent ?? NO_INTENT;

  function turnDown(refusal: Refusal): void {
    hold({ moment, intent, refusal });
    playSound("refused");
  }

  async function send(move: Move): Promise<void> {
    sending.current = true;
    const answer = await play(move);
    sending.current = false;
    if (!answer.ok) turnDown(answer.refusal);
  }

  function trustingHint(reading: Reading): Reading {
    if (!("intent" in reading) || reading.intent.kind !== "card") return reading;
    const { card, question } = reading.intent;
    const advised = hinted?.type === "discard" && hinted.card === card.id;
    return advised && question?.kind === "sure"
      ? readGesture(view, reading.intent, { type: "discard", sure: true })
      : reading;
  }

  function act(gesture: Gesture): void {
    // Until the table answers, a gesture would be read against a view that is out of date.
    if (sending.current) return;
    const reading = trustingHint(readGesture(view, intent, gesture));
    if ("move" in reading) void send(reading.move);
    else if ("refusal" in reading) turnDown(reading.refusal);
    else {
      const proposed = gesture.type === "lay" ? hinted && draftOf(view, hinted) : undefined;
      hold({ moment, intent: proposed ? { kind: "draft", draft: proposed } : reading.intent });
      playSound("picked");
    }
  }

  return { intent, refusal: current?.refusal, act, putDown: () => hold(undefined) };
}
