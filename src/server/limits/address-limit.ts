import type { Context, MiddlewareHandler } from "hono";
import type { Refused } from "#engine/result.ts";
import { respond } from "../http/responses.ts";
import { type Client, type Period, UsageCounter } from "./limits.ts";

/** In all three languages, because only the browser knows which one the player has chosen. */
const PLEASE_WAIT = [
  "Your network has asked for a lot at once. This page will load by itself soon.",
  "Tu red ha pedido muchas cosas a la vez. Esta página se cargará sola en breve.",
  "Ton réseau a fait beaucoup de demandes à la fois. Cette page se chargera bientôt toute seule.",
].join("\n\n");

interface LimitOptions {
  readonly per?: Period;
  readonly counts?: (response: Response) => boolean;
}

/**
 * Middleware that allows each address `most` responses in a period. A response for which `counts`
 * is false is refunded.
 */
export function limitPerAddress(
  most: number,
  { per = "minute", counts = () => true }: LimitOptions = {},
): MiddlewareHandler<{ Bindings: Client }> {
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

/**
 * A browser that is loading a page gets a readable message and reloads when the limit ends. Other
 * clients get JSON.
 */
function askToWait(context: Context, refused: Refused): Response {
  if (!context.req.header("Accept")?.includes("text/html")) return respond(context, refused);
  const seconds = `${refused.refusal.data?.retryAfter}`;
  return context.text(PLEASE_WAIT, 429, { "Retry-After": seconds, Refresh: seconds });
}
