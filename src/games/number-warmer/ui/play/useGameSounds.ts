import { useEffect } from "react";
import type { Seat } from "#engine/game.ts";
import { playTones } from "#web/sound/speaker.ts";
import type { Guess } from "../../rules/guess.ts";
import { LOSS_SOUND, TURN_SOUND, verdictSound } from "./sounds.ts";

interface Moment {
  readonly seat: Seat;
  readonly fresh?: Guess;
  readonly warmth: number;
  readonly toMove?: Seat;
}

/** Sounds each new verdict, and the start of each of this player's turns. */
export function useGameSounds({ seat, fresh, warmth, toMove }: Moment): void {
  useEffect(() => {
    if (!fresh) return;
    const lost = fresh.verdict === "CORRECT" && fresh.seat !== seat;
    playTones(lost ? LOSS_SOUND : verdictSound(fresh.verdict, warmth));
  }, [fresh, warmth, seat]);

  useEffect(() => {
    if (toMove === seat) playTones(TURN_SOUND);
  }, [toMove, seat]);
}
