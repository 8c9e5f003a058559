import { setTimeout as sleep } from "node:timers/promises";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import * as z from "zod/mini";
import { CHOICE_COOKIE, COPY_LIMIT, type CopyChoice } from "#engine/api/copy.ts";
import type { Millis } from "#engine/game.ts";
import { accept, refuse } from "#engine/result.ts";
import { readFrameAncestors } from "../http/config.ts";
import { jsonHandler, respond } from "../http/responses.ts";
import { limitPerAddress } from "../limits/address-limit.ts";
import { MESSAGE_LIMIT, SCHOOL_TABS } from "../limits/limits.ts";
import type { RouteContext, Services } from "../served-game.ts";
import type { Copies } from "./copies.ts";
import { COOKIE, COOKIE_SECONDS, cookieScope, playerHandler } from "./visitor.ts";

/** For each address, in a minute. A page in play sends about four of each. */
const MOST_TRANSFERS = 4 * SCHOOL_TABS;

const version = z.object({
  id: z.string().check(z.maxLength(64)),
  revision: z.int32().check(z.gte(0)),
});

const write = z.object({
  over: version,
  content: z.string().check(z.regex(/^[\w+/=]+$/)),
  absorbs: z.optional(version),
});

const TOO_LARGE = refuse("too-large", { limit: COPY_LIMIT });

/** The routes under `/api/copy`. */
export function makeCopyRoutes(copies: Copies): Hono<RouteContext> {
  return new Hono<RouteContext>()
    .post(
      "/turn-on",
      jsonHandler(z.object({}), async (_, { visitor, quota }) => {
        const device = await visitor.ensureDevice();
        const done = device.ok ? await copies.turnOn(device.value.player, quota) : device;
        return done.ok ? accept({}) : done;
      }),
    )
    .post(
      "/turn-off",
      playerHandler(z.object({}), async (_, { player }) => {
        await copies.turnOff(player);
        return accept({});
      }),
    )
    .post(
      "/decline",
      playerHandler(z.object({}), async (_, { player }) => {
        await copies.decline(player);
        return accept({});
      }),
    )
    .post(
      "/read",
      limitPerAddress(MOST_TRANSFERS),
      playerHandler(z.object({ known: z.optional(version) }), ({ known }, { player }, { quota }) =>
        quota.meter(
          async () => accept(await copies.read(player, known)),
          ({ copy, leftover }) => (copy?.content?.length ?? 0) + (leftover?.content?.length ?? 0),
        ),
      ),
    )
    .post(
      "/write",
      limitPerAddress(MOST_TRANSFERS),
      bodyLimit({
        maxSize: COPY_LIMIT + MESSAGE_LIMIT,
        onError: (context) => respond(context, TOO_LARGE),
      }),
      playerHandler(write, async (body, { player }, { quota }) =>
        body.content.length > COPY_LIMIT ? TOO_LARGE : copies.write(player, body, quota),
      ),
    );
}

/** After this long the page is sent as it is, because it must load while the database is down. */
const LOOKUP_TIMEOUT: Millis = 1000;

/** Sets `CHOICE_COOKIE` on each page that is served to a player, and removes it for anyone else. */
export function markPages(
  { players, env, report }: Pick<Services, "players" | "env" | "report">,
  copies: Copies,
): MiddlewareHandler {
  const mayBeFramed = readFrameAncestors(env).length > 0;

  async function lookUp(token: string | undefined): Promise<CopyChoice | "no-player"> {
    const device = token && (await players.findDevice(token));
    return device ? copies.choiceOf(device.player) : "no-player";
  }

  return async (context, next) => {
    await next();
    if (!context.res.headers.get("Content-Type")?.startsWith("text/html")) return;
    const [token, marked] = [getCookie(context, COOKIE), getCookie(context, CHOICE_COOKIE)];
    if (!token && !marked) return;
    const timedOut = sleep(LOOKUP_TIMEOUT, undefined, { ref: false });
    const choice = await Promise.race([lookUp(token).catch(report), timedOut]);
    if (choice === undefined || choice === (marked ?? "no-player")) return;
    const scope = { ...cookieScope(context, mayBeFramed), httpOnly: false };
    if (choice === "no-player") deleteCookie(context, CHOICE_COOKIE, scope);
    else setCookie(context, CHOICE_COOKIE, choice, { ...scope, maxAge: COOKIE_SECONDS });
    context.header("Cache-Control", "private, no-cache");
  };
}
