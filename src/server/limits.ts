import type { MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { refuse } from "#engine/result.ts";
import { type RouteContext, respond } from "./served-game.ts";

export const MESSAGE_LIMIT = 16 * 1024;

/** For each game and address, in a minute. A classroom shares one address. */
export const MOST_NEW_ROOMS = 240;

/** Refuses an address once it has had `most` responses that count within a minute. */
export function limitPerAddress(
  most: number,
  counts: (response: Response) => boolean = () => true,
): MiddlewareHandler<RouteContext> {
  const limiter = new RateLimiterMemory({ points: most, duration: 60 });
  return async (context, next) => {
    const { address } = context.env;
    // Charged first and refunded after, so that requests sent all at once cannot slip past.
    const { consumedPoints } = await limiter.penalty(address);
    if (consumedPoints > most) context.res = respond(context, refuse("too-many"));
    else await next();
    if (consumedPoints > most || !counts(context.res)) await limiter.reward(address);
  };
}
