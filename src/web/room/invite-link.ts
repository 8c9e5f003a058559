import type { Invite } from "#engine/messages.ts";
import { number8 } from "../../rules/game.ts";

export function makeInviteLink({ room, invite }: Invite): string {
  return `${location.origin}/${number8.id}/join/${room}/${invite}`;
}

/** Reads what follows `/join/`, in any case, and whatever a message has stuck to its end. */
export function parseInvite(path: string): Invite | undefined {
  const [, room, invite] = /^([\da-f]{20})\/([\da-f]{20})/.exec(path.toLowerCase()) ?? [];
  return room && invite ? { room, invite } : undefined;
}
