// How the server proves to a push service that it is the one to which a browser subscribed
// (RFC 8292).

import { createECDH } from "node:crypto";
import { deriveFromSecret } from "../secrets.ts";

/** For a site that has no public name. The domain is reserved, so it reaches nobody. */
const NO_CONTACT = "https://example.org";
const PUBLIC_ORIGIN = /^https:\/\/(?:[a-z\d-]{1,63}\.){1,6}([a-z][a-z\d-]{1,62})(?::\d{1,5})?$/;
const PRIVATE_ENDINGS = [
  "localhost",
  "local",
  "lan",
  "home",
  "internal",
  "arpa",
  "test",
  "invalid",
];

/** In base64url. */
export interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The same on every server that has the secret, and after every restart. */
export function deriveVapidKeys(secret: string): VapidKeys {
  const privateKey = Buffer.from(deriveFromSecret(secret, "vapid"), "hex");
  // A key must be less than the curve's order, which is a little under 2^256.
  privateKey.writeUInt8(privateKey.readUInt8(0) >> 1);
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return {
    publicKey: curve.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}

/**
 * Where a push service can find the sender, which is the token's subject. It is the address at which
 * the subscriber opened the site, unless that is a private one: Apple refuses those.
 */
export function contactFor(origin = ""): string {
  const ending = PUBLIC_ORIGIN.exec(origin)?.[1];
  return ending && !PRIVATE_ENDINGS.includes(ending) && URL.canParse(origin) ? origin : NO_CONTACT;
}
