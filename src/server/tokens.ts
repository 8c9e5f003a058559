import { randomBytes } from "node:crypto";
import { hashText } from "#engine/random.ts";

/** A seat's token goes to its player. Only its key is stored, so a stolen database opens no seat. */
export function makeToken(): string {
  return randomBytes(24).toString("base64url");
}

export function keyOf(token: string): string {
  return hashText(token);
}
