import { useState } from "react";
import type { Refusal } from "#engine/result.ts";
import type { Answers } from "../../contests/answers.ts";
import { ask } from "../contest/ask.ts";
import { type KnownChallenge, noteChallenge } from "../contest/known-challenges.ts";
import type { Parcel } from "./parcel.ts";

export type Made = Answers["make-challenge"];

interface Making {
  readonly isSending: boolean;
  readonly refusal?: Refusal;
  readonly send: (parcel: Parcel) => Promise<void>;
}

/** Sends a challenge, one at a time, and lists it among this browser's. */
export function useMaking(part: KnownChallenge["part"], onMade: (made: Made) => void): Making {
  const [isSending, setIsSending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  async function send(parcel: Parcel): Promise<void> {
    if (isSending) return;
    setIsSending(true);
    setRefusal(undefined);
    const answer = await ask("make-challenge", parcel);
    setIsSending(false);
    if (!answer.ok) return setRefusal(answer.refusal);
    noteChallenge(answer.value, part);
    onMade(answer.value);
  }

  return { isSending, refusal, send };
}
