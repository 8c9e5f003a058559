import type { Invite } from "#engine/room/messages.ts";

export function makeInviteLink(game: string, { room, invite }: Invite): string {
  return `${location.origin}/${game}/join/${room}/${invite}`;
}

/** Reads what follows `/join/`, in any case, and whatever a message has stuck to its end. */
export function parseInvite(path: string): Invite | undefined {
  const [, room, invite] = /^([\da-f]{20})\/([\da-f]{20})/.exec(path.toLowerCase()) ?? [];
  return room && invite ? { room, invite } : undefined;
}
