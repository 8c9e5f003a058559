// Apart from random.ts, so that a page that only talks to the server downloads no cipher or hash.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** A name for a room, a table or a request that will not be used twice. */
export function freshId(): string {
  return bytesToHex(randomBytes(10));
}
