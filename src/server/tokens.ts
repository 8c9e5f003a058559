import { randomBytes, randomUUID } from "node:crypto";
import { hashText } from "#engine/random.ts";

/** A seat's token goes to its player. Only its key is stored, so a stolen database opens no seat. */
export function makeToken(): string {
  return randomBytes(24).toString("base64url");
}

/**
 * An ID for a room or a table, which is no secret. It begins with the time, so that the rows of
 * games in play lie together in the database, and a commit writes few pages.
 */
export function timelyId(): string {
  return Date.now().toString(16).padStart(11, "0") + randomUUID().slice(-9);
}

export function keyOf(token: string): string {
  return hashText(token);
}
