import { useCallback, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import type { RoomControls } from "#engine/room-client.ts";
import { playTones } from "#web/sound/tones.ts";
import type { Move } from "../rules/moves.ts";
import { SOUNDS } from "./sounds.ts";

export interface Answer {
  /** Counts answers, so that the same refusal twice running is shown twice. */
  readonly count: number;
  readonly refusal?: Refusal;
}

/** Makes moves, and keeps the latest answer. `make` resolves with whether the move was accepted. */
export function useMoves(play: RoomControls<Move>["play"]): {
  answer: Answer;
  make: (move: Move) => Promise<boolean>;
} {
  const [answer, setAnswer] = useState<Answer>({ count: 0 });

  const make = useCallback(
    async (move: Move): Promise<boolean> => {
      const played = await play(move);
      const refusal = played.ok ? undefined : played.refusal;
      if (refusal) playTones(SOUNDS.refused);
      setAnswer(({ count }) => ({ count: count + 1, refusal }));
      return played.ok;
    },
    [play],
  );

  return { answer, make };
}
