import { useState } from "react";
import type { Refusal, Result } from "#engine/result.ts";
import { playTones } from "#web/sound/speaker.ts";
import { REFUSAL_SOUND } from "./sounds.ts";

/** The latest refusal, for only as long as the position that it was about, and how to tell of one. */
export function useRefusal(
  position: string,
): [Refusal | undefined, (answer: Result<void>) => void] {
  const [refused, setRefused] = useState<{ position: string; refusal: Refusal }>();
  function tell(answer: Result<void>): void {
    setRefused(answer.ok ? undefined : { position, refusal: answer.refusal });
    if (!answer.ok) playTones(REFUSAL_SOUND);
  }
  return [refused?.position === position ? refused.refusal : undefined, tell];
}
