import { useCallback, useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import type { Contest } from "../../contests/contest.ts";
import type { Attempt } from "../../contests/responses.ts";
import { ask } from "./ask.ts";

export interface OpenAttempt extends Attempt {
  readonly status: "open";
  readonly contest: Contest;
  /** How far this device's clock is ahead of the server's. */
  readonly skew: Millis;
  /** Starts an unranked attempt, if this one is over. A refusal leaves this one in place. */
  readonly again: () => Promise<Result<Attempt>>;
  /** Asks for the seat afresh. */
  readonly resume: () => void;
  /** Asks whether the game is still ranked, without leaving it. Gives whether the server answered. */
  readonly recheck: () => Promise<boolean>;
  /** Puts a name on the player's row, or with "" takes it off. */
  readonly rename: (name: string) => Promise<Result<{ readonly name: string }>>;
}

export type AttemptState =
  | { readonly status: "asking" }
  | { readonly status: "refused"; readonly refusal: Refusal; readonly retry: () => void }
  | OpenAttempt;

type Answered = Result<Attempt & { readonly skew: Millis }>;

/** Begins or resumes the player's attempt. Give the component a `key` if its contest can change. */
export function useAttempt(contest: Contest): AttemptState {
  const [answer, setAnswer] = useState<Answered>();
  const [first] = useState(contest);

  const resume = useCallback((): void => {
    setAnswer(undefined);
    void askForAttempt(first).then(setAnswer);
  }, [first]);
  useEffect(resume, [resume]);

  if (!answer) return { status: "asking" };
  if (!answer.ok) return { status: "refused", refusal: answer.refusal, retry: resume };
  return {
    status: "open",
    ...answer.value,
    contest,
    resume,
    async again(): Promise<Result<Attempt>> {
      const next = await askForAttempt(contest, true);
      if (next.ok) setAnswer(next);
      return next;
    },
    async recheck(): Promise<boolean> {
      const next = await askForAttempt(contest);
      if (!next.ok) return false;
      const { unranked, skew } = next.value;
      setAnswer((now) => (now?.ok ? { ok: true, value: { ...now.value, unranked, skew } } : now));
      return true;
    },
    async rename(name: string): Promise<Result<{ readonly name: string }>> {
      const renamed = await ask("rename", { contest, name });
      if (renamed.ok)
        setAnswer((now) =>
          now?.ok ? { ok: true, value: { ...now.value, ...renamed.value } } : now,
        );
      return renamed;
    },
  };
}

async function askForAttempt(contest: Contest, again?: boolean): Promise<Answered> {
  const answer = await ask("attempt", { contest, again });
  if (!answer.ok) return answer;
  return { ok: true, value: { ...answer.value, skew: Date.now() - answer.value.now } };
}
