import { useEffect, useReducer, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { type Refusal, type Result, refuse } from "#engine/result.ts";
import type { Invite } from "#engine/room/messages.ts";
import type { InviteDetails } from "#engine/room/snapshot.ts";
import { callApi, isOutage } from "./api.ts";

const REFRESH_EVERY: Millis = 10_000;

export function makeInviteLink(game: string, { room, invite }: Invite): string {
  return `${location.origin}/${game}/join/${room}/${invite}`;
}

/** Reads what follows `/join/`. It ignores capitals, and any text that a message added at the end. */
export function parseInvite(path: string): Invite | undefined {
  const [, room, invite] = /^([\da-f]{20})\/([\da-f]{20})/.exec(path.toLowerCase()) ?? [];
  return room && invite ? { room, invite } : undefined;
}

/** Whether a refusal may pass, so that it is worth asking again. */
export function isTemporary(refusal: Refusal): boolean {
  return isOutage(refusal) || refusal.code === "table-full";
}

/**
 * What a link leads to, once the server has answered, and a way to ask again. The answer is kept up
 * to date while the page is in view. It is not refreshed while the guest is `joining`: if they took
 * the last seat themselves, they would be told that the room is full.
 */
export function useInviteDetails(
  game: string,
  link: Invite | undefined,
  joining: boolean,
): [Result<InviteDetails> | undefined, () => void] {
  const [answer, setAnswer] = useState<Result<InviteDetails>>();
  const [asks, askAgain] = useReducer((count: number) => count + 1, 0);
  const { room, invite } = link ?? {};

  // biome-ignore lint/correctness/useExhaustiveDependencies: each rise in `asks` is a new request
  useEffect(() => {
    if (!room || joining) return undefined;
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function refresh(): void {
      if (!document.hidden) askAgain();
    }
    void callApi<InviteDetails>(game, "invitation", { room, invite }).then((latest) => {
      if (!isCurrent) return;
      // One lost request is no reason to take away the form that the guest is filling in.
      const isLost = !latest.ok && isOutage(latest.refusal);
      setAnswer((before) => (isLost && before?.ok ? before : latest));
      if (!latest.ok && !isTemporary(latest.refusal)) return;
      timer = setTimeout(refresh, REFRESH_EVERY);
      document.addEventListener("visibilitychange", refresh);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [game, room, invite, joining, asks]);

  return [room ? answer : refuse("no-such-table"), askAgain];
}
