import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import ece from "http_ece";
import { onTestFinished, vi } from "vitest";

/**
 * A push service on loopback, until the test ends. Like a real one it checks the sender's signature,
 * and like a browser it decrypts. A server that is given its `config` sends to nothing else.
 */
export function standInPushService(name = "stand-in") {
  const inboxes = new Map();
  const listener = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    async fetch(request) {
      const inbox = inboxes.get(request.url);
      const claims = verifyToken(request.headers.get("Authorization"), inbox.serverKey);
      if (claims?.aud !== origin) return new Response(null, { status: 403 });
      const body = Buffer.from(await request.arrayBuffer());
      const text = ece.decrypt(body, { version: "aes128gcm", ...inbox.secrets }).toString();
      const headers = Object.fromEntries(request.headers);
      inbox.pushes.push({ text, message: JSON.parse(text), headers, claims });
      return inbox.answer();
    },
  });
  const { origin } = listener.url;
  onTestFinished(() => void listener.stop(true));

  /** What a browser gets from `pushManager.subscribe`, with the pushes that arrive for it. */
  function open(serverKey) {
    const curve = createECDH("prime256v1");
    const keys = {
      p256dh: curve.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    const inbox = {
      serverKey,
      subscription: { endpoint: `${origin}/${crypto.randomUUID()}`, keys },
      secrets: { privateKey: curve, authSecret: keys.auth },
      pushes: [],
      /** Replace it to make the service fail or hang. */
      answer: () => new Response(null, { status: 201 }),
      /** Waits for the push of that number, counted from 1. */
      nth: (count) => vi.waitUntil(() => inbox.pushes[count - 1], { timeout: 15_000, interval: 2 }),
    };
    inboxes.set(inbox.subscription.endpoint, inbox);
    return inbox;
  }

  return {
    open,
    config: {
      findService: (endpoint) => (endpoint.startsWith(`${origin}/`) ? name : undefined),
      /** The time that a player is given to arrive at a new table never runs out. */
      wait: (time, stop) =>
        time > 0 && new Promise((resolve) => stop.addEventListener("abort", resolve)),
    },
    /** Turns notifications on for a `fakeBrowser`. */
    async subscribe(browser, language = "en") {
      const { serverKey } = await browser.post("push/status");
      const inbox = open(serverKey);
      const body = { ...inbox.subscription, serverKey, language };
      const answer = await browser.post("push/subscribe", body);
      if (answer.refusal) throw new Error(`Subscribing was refused: ${answer.refusal.code}`);
      return inbox;
    },
  };
}

/** The claims of a VAPID token, if it was signed with the key that the browser subscribed to. */
function verifyToken(authorization, serverKey) {
  const [, signed, signature, named] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(serverKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((it) => it.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const isSigned = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  if (!isSigned || named !== serverKey) return undefined;
  return JSON.parse(Buffer.from(signed.split(".")[1], "base64url").toString());
}
