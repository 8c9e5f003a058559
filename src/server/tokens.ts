import { randomBytes } from "node:crypto";
import { hashText } from "#engine/random.ts";

/** A seat's token goes to its player. Only its key is stored, so a stolen database opens no seat. */
export function makeToken(): { token: string; key: string } {
  const token = randomBytes(24).toString("base64url");
  return { token, key: keyOf(token) };
}

export function keyOf(token: string): string {
  return hashText(token);
}
