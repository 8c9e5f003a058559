import { useEffect, useRef } from "react";
import { playTones } from "#web/sound/tones.ts";
import type { Guess } from "../../rules/guess.ts";
import { VERDICT_SOUNDS } from "./sounds.ts";

/** Sounds each new verdict, and none of those that were there when the page opened. */
export function useVerdictSounds(guesses: readonly Guess[]): void {
  const heard = useRef(guesses.length);
  const verdict = guesses.at(-1)?.verdict;
  useEffect(() => {
    if (verdict && guesses.length > heard.current) playTones(VERDICT_SOUNDS[verdict]);
    heard.current = guesses.length;
  }, [guesses.length, verdict]);
}
