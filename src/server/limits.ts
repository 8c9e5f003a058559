import type { Context, MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { refuse } from "#engine/result.ts";
import { respond } from "./answers.ts";
import type { RouteContext } from "./served-game.ts";

export const MESSAGE_LIMIT = 16 * 1024;

/** For each address, in a minute. A classroom shares one address. */
export const MOST_REQUESTS = 6000;
/** For each address and game. The second keeps one address from filling the disk. */
const MOST_NEW_ROOMS = { minute: 240, day: 10_000 };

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

interface Counting {
  readonly per?: keyof typeof PERIODS;
  readonly counts?: (response: Response) => boolean;
}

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

/** For the routes of one game that open a room. */
export function limitNewRooms(): MiddlewareHandler<RouteContext> {
  return every(
    limitPerAddress(MOST_NEW_ROOMS.minute),
    limitPerAddress(MOST_NEW_ROOMS.day, { per: "day", counts: (response) => response.ok }),
  );
}

/** Refuses an address once it has had `most` responses that count within the period. */
export function limitPerAddress(
  most: number,
  { per = "minute", counts = () => true }: Counting = {},
): MiddlewareHandler<RouteContext> {
  const { seconds, code } = PERIODS[per];
  const limiter = new RateLimiterMemory({ points: most, duration: seconds });
  return async (context, next) => {
    const { address, limitScale } = context.env;
    // Charged first and refunded after, so that requests sent all at once cannot slip past.
    const { consumedPoints, msBeforeNext } = await limiter.penalty(address);
    const isOver = consumedPoints > scaled(most, limitScale);
    if (isOver) context.res = askToWait(context, code, Math.ceil(msBeforeNext / 1000));
    else await next();
    if (isOver || !counts(context.res)) await limiter.reward(address);
  };
}

/** Someone who followed a link gets a sentence, and their browser asks again when the time is up. */
function askToWait(context: Context, code: string, seconds: number): Response {
  context.header("Retry-After", `${seconds}`);
  if (!context.req.header("Accept")?.includes("text/html")) {
    return respond(context, refuse(code));
  }
  return context.text(PLEASE_WAIT, 429, { Refresh: `${seconds}` });
}
