import type { PushMessage } from "#engine/api/push.ts";
import { DAY, HOUR, SECOND } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { PushSubscriptionRow } from "../database/storage.ts";
import { deriveFromSecret } from "../secrets.ts";
import type { FindService } from "./services.ts";
import { deriveVapidKeys, type VapidKeys } from "./vapid.ts";

const TIMEOUT: Millis = 10_000;
/** How long a service keeps a push for a device that is off: until a bot may play the turn. */
const TTL_SECONDS = (3 * DAY) / SECOND;
/** Apple asks that a token be renewed at most once an hour. Each is good for twelve. */
const TOKEN_REUSE: Millis = 2 * HOUR;
const MOST_TOKENS = 200;

/** Encrypts and signs a message with `web-push`, and posts it to a subscription's service. */
export class PushSender {
  readonly findService: FindService;
  readonly #keys: VapidKeys;
  readonly #tokens = new Map<string, { readonly header: string; readonly madeAt: Millis }>();

  constructor(secret: string, findService: FindService) {
    this.#keys = deriveVapidKeys(secret);
    this.findService = findService;
  }

  get serverKey(): string {
    return this.#keys.publicKey;
  }

  /** Throws if the service does not take it. The error never holds the endpoint, which is secret. */
  async send(
    subscription: PushSubscriptionRow,
    message: PushMessage,
    stop: AbortSignal,
  ): Promise<"sent" | "expired"> {
    const { endpoint, p256dh, auth } = subscription;
    const service = this.findService(endpoint);
    if (!service) return "expired";
    // Loaded late, since many servers never have a subscriber.
    const { generateRequestDetails } = await import("web-push");
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      {
        headers: { Authorization: await this.#authorise(subscription) },
        TTL: TTL_SECONDS,
        // Android holds back anything less while the phone sleeps.
        urgency: "high",
        // Apple is reported to refuse some valid topics. There the notification's tag does the job.
        topic: service === "apple" ? undefined : topicOf(auth, message),
      },
    );
    // The library's own request cannot be aborted, and would read an answer of any length.
    const response = await fetch(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT)]),
    }).catch(() => {
      throw new Error(`The ${service} push service did not answer`);
    });
    void response.body?.cancel().catch(() => {});
    if (response.ok) return "sent";
    if (response.status === 404 || response.status === 410) return "expired";
    throw new Error(`The ${service} push service answered with status ${response.status}`);
  }

  async #authorise({ endpoint, contact }: PushSubscriptionRow): Promise<string> {
    const { getVapidHeaders } = await import("web-push");
    const { origin } = new URL(endpoint);
    const about = `${origin} ${contact}`;
    // The library dates its tokens by the system's clock.
    const now = Date.now();
    const kept = this.#tokens.get(about);
    if (kept && Math.abs(now - kept.madeAt) < TOKEN_REUSE) return kept.header;
    const { publicKey, privateKey } = this.#keys;
    const made = getVapidHeaders(origin, contact, publicKey, privateKey, "aes128gcm");
    if (this.#tokens.size >= MOST_TOKENS) this.#tokens.clear();
    this.#tokens.set(about, { header: made.Authorization, madeAt: now });
    return made.Authorization;
  }
}

/**
 * A push replaces an undelivered one with the same topic. The service can read the topic, so it is
 * different for each subscriber and says nothing of who plays together.
 */
function topicOf(auth: string, { path }: PushMessage): string {
  return deriveFromSecret(auth, "topic", path).slice(0, 32);
}
