import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { refuse } from "#engine/result.ts";
import { type RouteContext, respond } from "./served-game.ts";

export const MESSAGE_LIMIT = 16 * 1024;

/** For each address, in a minute. A classroom shares one address. */
export const MOST_REQUESTS = 6000;
/** The same, for each game. */
export const MOST_NEW_ROOMS = 240;

const SOCKET_LIMITS = {
  inAll: 20_000,
  perAddress: 500,
  perSeat: 8,
  /** Faster messages wait their turn, once a socket has used up its burst. */
  perSecond: 30,
  burst: 300,
  /** Messages not yet answered. A page has at most a request and a ping. */
  waiting: 32,
};

export type SocketLimits = Readonly<typeof SOCKET_LIMITS>;

export function scaled(most: number, scale: number): number {
  return Math.ceil(most * scale);
}

export function socketLimits(scale: number): SocketLimits {
  const limits = Object.entries(SOCKET_LIMITS).map(([name, most]) => [name, scaled(most, scale)]);
  return Object.fromEntries(limits);
}

/** Refuses an address once it has had `most` responses that count within a minute. */
export function limitPerAddress(
  most: number,
  counts: (response: Response) => boolean = () => true,
): MiddlewareHandler<RouteContext> {
  const limiter = new RateLimiterMemory({ points: most, duration: 60 });
  return async (context, next) => {
    const { address, limitScale } = context.env;
    // Charged first and refunded after, so that requests sent all at once cannot slip past.
    const { consumedPoints, msBeforeNext } = await limiter.penalty(address);
    const isOver = consumedPoints > scaled(most, limitScale);
    if (isOver) context.res = askToWait(context, Math.ceil(msBeforeNext / 1000));
    else await next();
    if (isOver || !counts(context.res)) await limiter.reward(address);
  };
}

/** Someone who followed a link gets a sentence, and their browser asks again when the time is up. */
function askToWait(context: Context, seconds: number): Response {
  context.header("Retry-After", `${seconds}`);
  if (!context.req.header("Accept")?.includes("text/html")) {
    return respond(context, refuse("too-many"));
  }
  const sentence = "Your network has asked for a lot at once. This page will load within a minute.";
  return context.text(sentence, 429, { Refresh: `${seconds}` });
}
