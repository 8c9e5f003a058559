import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { accept, type Refused, type Result, refuse } from "#engine/result.ts";
import { respond } from "./http/responses.ts";
import type { RouteContext, Visitor } from "./served-game.ts";

export const MESSAGE_LIMIT = 16 * 1024;

/** Limits are set for a school behind one address: 300 pupils, with two tabs each. */
export const SCHOOL_TABS = 600;

/** For each address, in a minute. */
export const MOST_REQUESTS = 60 * SCHOOL_TABS;

const SOCKET_LIMITS = {
  inAll: 20_000,
  /** A school in all three games at once, with some to spare for sockets that have died unseen. */
  perAddress: 2000,
  perSeat: 8,
  /** Faster messages wait their turn, once a socket has used up its burst. */
  perSecond: 30,
  burst: 300,
  /** Messages not yet answered. A page has at most a request and a ping. */
  waiting: 32,
};

const PERIODS = {
  minute: { seconds: 60, code: "too-many" },
  day: { seconds: 24 * 60 * 60, code: "too-many-today" },
};

/** The player's language is kept in their browser, so each reader finds their own line. */
const PLEASE_WAIT = [
  "Your network has asked for a lot at once. This page will load by itself soon.",
  "Tu red ha pedido muchas cosas a la vez. Esta página se cargará sola en breve.",
  "Ton réseau a fait beaucoup de demandes à la fois. Cette page se chargera bientôt toute seule.",
].join("\n\n");

type Period = keyof typeof PERIODS;

/** Whom a limit counts against. */
export type Client = Pick<Visitor, "address" | "limitScale">;

export type SocketLimits = Readonly<typeof SOCKET_LIMITS>;

export function scaled(most: number, scale: number): number {
  return Math.ceil(most * scale);
}

export function socketLimits(scale: number): SocketLimits {
  const limits = Object.entries(SOCKET_LIMITS).map(([name, most]) => [name, scaled(most, scale)]);
  return Object.fromEntries(limits);
}

/** What each address has used of something, in a period that begins with its first use. */
export class UsageCounter {
  readonly #counts: RateLimiterMemory;
  readonly #code: string;

  constructor(per: Period) {
    const { seconds, code } = PERIODS[per];
    // The limit is given with each use, so the library's own is not used.
    this.#counts = new RateLimiterMemory({ points: 0, duration: seconds });
    this.#code = code;
  }

  /**
   * Counts an amount, unless the address has already used `most`. One step both counts and checks,
   * so that calls made all at once cannot slip past. Gives a function that takes the amount off again.
   */
  async use(client: Client, most: number, amount = 1): Promise<Result<() => void>> {
    const { address, limitScale } = client;
    const { consumedPoints, msBeforeNext } = await this.#counts.penalty(address, amount);
    const periodEnd = Date.now() + msBeforeNext;
    const refund = (): void => {
      // A later refund would be credit in the next period.
      if (Date.now() < periodEnd) void this.#counts.reward(address, amount);
    };
    if (consumedPoints - amount < scaled(most, limitScale)) return accept(refund);
    refund();
    return refuse(this.#code, { retryAfter: Math.ceil(msBeforeNext / 1000) });
  }
}

interface LimitOptions {
  readonly per?: Period;
  readonly counts?: (response: Response) => boolean;
}

/** Refuses an address once it has had `most` responses that count within the period. */
export function limitPerAddress(
  most: number,
  { per = "minute", counts = () => true }: LimitOptions = {},
): MiddlewareHandler<RouteContext> {
  const responses = new UsageCounter(per);
  return async (context, next) => {
    const refund = await responses.use(context.env, most);
    if (!refund.ok) {
      context.res = askToWait(context, refund);
      return;
    }
    await next();
    if (!counts(context.res)) refund.value();
  };
}

/** Someone who followed a link gets a sentence, and their browser asks again when the time is up. */
function askToWait(context: Context, refused: Refused): Response {
  if (!context.req.header("Accept")?.includes("text/html")) return respond(context, refused);
  const seconds = `${refused.refusal.data?.retryAfter}`;
  return context.text(PLEASE_WAIT, 429, { "Retry-After": seconds, Refresh: seconds });
}

/** How many sockets each address or seat has open, up to a limit. */
export class SocketCounter {
  readonly #most: number;
  readonly #counts = new Map<string, number>();

  constructor(most: number) {
    this.#most = most;
  }

  isFull(key: string): boolean {
    return (this.#counts.get(key) ?? 0) >= this.#most;
  }

  add(key: string): void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  remove(key: string): void {
    const left = (this.#counts.get(key) ?? 0) - 1;
    if (left > 0) this.#counts.set(key, left);
    else this.#counts.delete(key);
  }
}
