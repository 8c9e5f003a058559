import { useState } from "react";
import { type Result, refuse } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { useExpectedView } from "#web/room/useExpectedView.ts";
import { checkGuess, type Move, type View } from "../../rules/game.ts";

interface ExpectedView extends View {
  readonly awaited?: number;
}

/** A player knows their own number at once. Only the server knows its verdict. */
function withGuess(view: ExpectedView | undefined, { guess }: Move): ExpectedView | undefined {
  return view && { ...view, awaited: guess };
}

export interface Guessing {
  /** The guess that the server has not answered yet, even while the connection is down. */
  readonly sent?: number;
  /** The same guess, for as long as the history should show it with no verdict. */
  readonly awaited?: number;
  /** Resolves with whether the guess was taken. `undefined` stands for text that is no number. */
  readonly guess: (number: number | undefined) => Promise<boolean>;
}

/** Sends this player's guesses. One that the rules would refuse is answered without the server. */
export function useGuessing(
  controls: RoomControls<Move>,
  view: View | undefined,
  onAnswer: (answer: Result<unknown>) => void,
): Guessing {
  const [sent, setSent] = useState<number>();
  const expected = useExpectedView<ExpectedView | undefined, Move>(controls, view, withGuess);

  async function guess(number: number | undefined): Promise<boolean> {
    const checked = view && number !== undefined ? checkGuess(view, number) : refuse("not-a-guess");
    onAnswer(checked);
    if (!checked.ok) return false;
    setSent(checked.value);
    const answer = await controls.playAhead({ guess: checked.value });
    setSent(undefined);
    onAnswer(answer);
    return answer.ok;
  }

  // The snapshot with the verdict can come just before the answer.
  const isJudged = expected?.guesses.length !== view?.guesses.length;
  return { sent, awaited: isJudged ? undefined : expected?.awaited, guess };
}
