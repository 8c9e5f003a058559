import { useState } from "react";
import type { Millis } from "#engine/game.ts";
import { accept, type Refusal, type Result } from "#engine/result.ts";
import { offsetAt } from "#web/state/local-time.ts";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import type { Contest } from "../../contests/contest.ts";
import type { Attempt } from "../../contests/responses.ts";
import { callContestApi } from "./api.ts";

export interface OpenAttempt extends Attempt {
  readonly status: "open";
  readonly contest: Contest;
  /** How far this device's clock is ahead of the server's. */
  readonly skew: Millis;
  /** Starts an unranked attempt, if this one is over. A refusal leaves this one in place. */
  readonly again: () => Promise<Result<Attempt>>;
  /** Asks for the attempt again, for when the server no longer has its room. */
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

type Opened = Attempt & Pick<OpenAttempt, "skew">;

/** Begins or resumes the player's attempt. Give the component a `key` if its contest can change. */
export function useAttempt(contest: Contest): AttemptState {
  const [opened, setOpened] = useState<Opened>();
  const {
    pending,
    refusal,
    send: resume,
  } = useRequestOnMount(() => askForAttempt(contest), { onAccepted: setOpened });
  const amend = (changes: Partial<Opened>): void =>
    setOpened((now) => now && { ...now, ...changes });

  if (refusal) return { status: "refused", refusal, retry: resume };
  if (pending || !opened) return { status: "asking" };
  return {
    status: "open",
    ...opened,
    contest,
    resume,
    async again(): Promise<Result<Attempt>> {
      const next = await askForAttempt(contest, true);
      if (next.ok) setOpened(next.value);
      return next;
    },
    async recheck(): Promise<boolean> {
      const next = await askForAttempt(contest);
      if (!next.ok) return false;
      const { unranked, skew } = next.value;
      amend({ unranked, skew });
      return true;
    },
    async rename(name: string): Promise<Result<{ readonly name: string }>> {
      const renamed = await callContestApi("rename", { contest, name });
      if (renamed.ok) amend(renamed.value);
      return renamed;
    },
  };
}

async function askForAttempt(contest: Contest, again?: boolean): Promise<Result<Opened>> {
  const offset = contest.kind === "daily" ? offsetAt(Date.now()) : undefined;
  const answer = await callContestApi("attempt", { contest, again, offset });
  if (!answer.ok) return answer;
  return accept({ ...answer.value, skew: Date.now() - answer.value.now });
}
