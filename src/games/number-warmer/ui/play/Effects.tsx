import { type ReactNode, useEffect, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import { throwConfetti } from "#web/motion/confetti.ts";
import { playTones } from "#web/sound/speaker.ts";
import type { Guess, Verdict } from "../../rules/guess.ts";
import { MARKS } from "../Verdict.tsx";
import styles from "./Effects.module.css";
import { LOSS_SOUND, TURN_SOUND, verdictSound } from "./sounds.ts";

const CONFETTI = ["#ff5436", "#ffc93c", "#7fe0c9", "#55aaff"];
/** The second burst comes as the winner's counter rolls on. */
const BURSTS: readonly Millis[] = [0, 900];

interface Props {
  readonly seat: Seat;
  readonly toMove?: Seat;
  readonly newGuess?: Guess;
  readonly guessCount: number;
  readonly warmth: number;
}

/** The sound, weather and confetti of each new guess, and a chime at the start of your turn. */
export function Effects({ seat, toMove, newGuess, guessCount, warmth }: Props): ReactNode {
  useEffect(() => {
    if (!newGuess) return;
    const lost = newGuess.verdict === "CORRECT" && newGuess.seat !== seat;
    playTones(lost ? LOSS_SOUND : verdictSound(newGuess.verdict, warmth));
  }, [newGuess, warmth, seat]);

  useEffect(() => {
    if (toMove === seat) playTones(TURN_SOUND);
  }, [toMove, seat]);

  const won = newGuess?.verdict === "CORRECT" && newGuess.seat === seat;
  useEffect(() => {
    if (!won) return undefined;
    const timers = BURSTS.map((delay) => setTimeout(throwConfetti, delay, CONFETTI));
    return () => timers.forEach(clearTimeout);
  }, [won]);

  return newGuess && <Weather key={guessCount} verdict={newGuess.verdict} warmth={warmth} />;
}

const MOST_PIECES = 20;
/** The fractional parts of its multiples are evenly spread, yet do not look regular. */
const GOLDEN = 0.618;
export const WISP = "M7 22c-5-6 5-9 0-15m10 12c-5-6 5-10 0-16";

/** Steam that rises or snow that falls across the screen, thicker as the streak grows. */
function Weather({ verdict, warmth }: { verdict: Verdict; warmth: number }): ReactNode {
  if (verdict !== "WARMER" && verdict !== "COLDER") return null;
  const pieces = Array.from({ length: Math.round(Math.abs(warmth) * MOST_PIECES) }, (_, i) => i);
  return (
    <div className={verdict === "WARMER" ? styles.steam : styles.snow}>
      {pieces.map((piece) => (
        <svg
          key={piece}
          aria-hidden="true"
          viewBox="0 0 24 24"
          style={{
            "--across": (piece * GOLDEN) % 1,
            "--lag": ((piece * 3) % 7) / 7,
            "--down": (piece % 4) / 4,
          }}
        >
          <path d={verdict === "WARMER" ? WISP : MARKS.COLDER} />
        </svg>
      ))}
    </div>
  );
}

/** The latest guess, unless it was made before the page opened. It keeps its identity for effects. */
export function useNewGuess(guesses: readonly Guess[]): Guess | undefined {
  const [seen, setSeen] = useState<{ count: number; guess?: Guess }>({ count: guesses.length });
  if (guesses.length === seen.count) return seen.guess;
  const guess = guesses.at(-1);
  setSeen({ count: guesses.length, guess });
  return guess;
}
