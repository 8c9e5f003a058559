import { useEffect, useReducer, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { type Language, withLanguage } from "#engine/language.ts";
import { type Refusal, type Result, refuse } from "#engine/result.ts";
import type { Invite } from "#engine/room/messages.ts";
import type { InviteDetails } from "#engine/room/snapshot.ts";
import { callApi, isOutage } from "./api.ts";

const REFRESH_EVERY: Millis = 10_000;

export function makeInviteLink(game: string, { room, invite }: Invite, language: Language): string {
  return withLanguage(language, `${location.origin}/${game}/join/${room}/${invite}`);
}

/** Reads what follows `/join/`. It ignores capitals, and any text that a message added at the end. */
export function parseInvite(path: string): Invite | undefined {
  const [, room, invite] = /^([\da-f]{20})\/([\da-f]{20})/.exec(path.toLowerCase()) ?? [];
  return room && invite ? { room, invite } : undefined;
}

/** What a guest comes with: an invite link, or a table's code as it was typed. */
export type Invitation = Invite | { readonly code: string };

/** Reads what follows `/join/`. Anything as short as a code is one, so that a typo is called that. */
export function parseInvitation(path: string): Invitation | undefined {
  const [, code] = /^([^/]{1,10}?)[/.,;:!?)]*$/.exec(path) ?? [];
  return code ? { code } : parseInvite(path);
}

/** The answer for a code names nobody, and says which room it is. */
export type InvitationDetails = InviteDetails & { readonly room?: string };

/** Whether a refusal may pass, so that it is worth asking again. */
export function isTemporary(refusal: Refusal): boolean {
  return isOutage(refusal) || ["table-full", "too-many-codes"].includes(refusal.code);
}

/**
 * What an invitation leads to, once the server has answered, and a way to ask again. The answer is kept up
 * to date while the page is in view. It is not refreshed while the guest is `joining`: if they took
 * the last seat themselves, they would be told that the room is full.
 */
export function useInviteDetails(
  game: string,
  invitation: Invitation | undefined,
  joining: boolean,
): [Result<InvitationDetails> | undefined, () => void] {
  const [answer, setAnswer] = useState<Result<InvitationDetails>>();
  const [asks, askAgain] = useReducer((count: number) => count + 1, 0);
  const { room, invite, code }: Partial<Invite & { code: string }> = invitation ?? {};

  // biome-ignore lint/correctness/useExhaustiveDependencies: each rise in `asks` is a new request
  useEffect(() => {
    if ((!room && !code) || joining) return undefined;
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function refresh(): void {
      if (!document.hidden) askAgain();
    }
    const asked = code
      ? callApi<InvitationDetails>("code", "invitation", { game, code })
      : callApi<InvitationDetails>(game, "invitation", { room, invite });
    void asked.then((latest) => {
      if (!isCurrent) return;
      // One lost request is no reason to take away the form that the guest is filling in.
      const isLost = !latest.ok && isOutage(latest.refusal);
      setAnswer((before) => (isLost && before?.ok ? before : latest));
      if (!latest.ok && !isTemporary(latest.refusal)) return;
      // Tries of a code are limited, so it is not asked about again and again.
      if (!code) timer = setTimeout(refresh, REFRESH_EVERY);
      document.addEventListener("visibilitychange", refresh);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [game, room, invite, code, joining, asks]);

  return [invitation ? answer : refuse("no-such-table"), askAgain];
}
