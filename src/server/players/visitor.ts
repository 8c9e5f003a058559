// How a request is tied to a player: by an HttpOnly cookie, which Safari keeps when it erases what
// scripts stored, and which an iPhone's installed app starts with.

import type { Context, Handler, MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { CHOICE_COOKIE } from "#engine/api/copy.ts";
import { UNLINK_COOKIE } from "#engine/api/device.ts";
import { DAY, SECOND } from "#engine/durations.ts";
import type { Schema } from "#engine/game.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import { readFrameAncestors } from "../http/config.ts";
import { makeOriginCheck } from "../http/origin-check.ts";
import { jsonHandler, respond } from "../http/responses.ts";
import type { Caller, RouteContext, Services } from "../served-game.ts";
import { labelOf } from "./label.ts";
import type { Device, Removal, Visitor } from "./players.ts";
import type { PlayerSeats } from "./seats.ts";

export const COOKIE = "rumpus-player";
/** The longest that browsers keep a cookie. Every request that relies on it renews it. */
export const COOKIE_SECONDS = (400 * DAY) / SECOND;

/**
 * Gives every request its `visitor`. While `mayLackDevices`, a token that is unknown may be a
 * teacher's whose class is yet to be restored, so a new player is made without replacing it.
 */
export function identifyVisitors(
  { players, env, log, report }: Pick<Services, "players" | "env" | "log" | "report">,
  seats: PlayerSeats,
  mayLackDevices: () => boolean,
): MiddlewareHandler<RouteContext> {
  const isAllowed = makeOriginCheck(env, log, "its player");
  const mayBeFramed = readFrameAncestors(env).length > 0;
  return async (context, next) => {
    const { headers } = context.req.raw;
    const scope = cookieScope(context, mayBeFramed);
    let token = getCookie(context, COOKIE);
    let mustUnlink = getCookie(context, UNLINK_COOKIE) !== undefined;
    let known: Device | undefined;
    const keepsToken = mayLackDevices();

    function keep(device: Device): Result<Device> {
      if (!known) setCookie(context, COOKIE, device.token, { ...scope, maxAge: COOKIE_SECONDS });
      known = device;
      token = device.token;
      return accept(device);
    }

    async function device(): Promise<Result<Device>> {
      if (!isAllowed(headers)) return refuse("wrong-origin");
      if (mustUnlink) {
        await leave("unlink");
        deleteCookie(context, UNLINK_COOKIE, scope);
        mustUnlink = false;
      }
      const found = known ?? (token && (await players.findDevice(token)));
      return found ? keep(found) : refuse("no-player");
    }

    async function deviceIfAny(): Promise<Result<Device | undefined>> {
      const found = await device();
      return !found.ok && found.refusal.code === "no-player" ? accept(undefined) : found;
    }

    async function ensureDevice(): Promise<Result<Device>> {
      const found = await device();
      if (found.ok || found.refusal.code !== "no-player") return found;
      const charged = await context.env.quota.chargeRecord({});
      if (!charged.ok) return charged;
      return keep(await players.make(labelOf(headers), keepsToken ? token : undefined));
    }

    // A browser sends Origin with every POST.
    const ensureDeviceIfPage = headers.has("Origin") ? ensureDevice : device;

    async function keepSeat(ticket: Ticket, name: string): Promise<void> {
      const found = await ensureDeviceIfPage();
      if (!found.ok) return;
      await seats.claim(found.value, ticket);
      // Playing a bot without a name leaves the player the name that they have.
      if (name === "") return;
      const { player } = found.value;
      // A second seat at one table is someone else's, who is playing in another tab.
      if ((await seats.countIn(ticket.room, player)) <= 1) await players.rename(player, name);
    }

    async function leave(how: "unlink" | "erase"): Promise<Result<Removal>> {
      if (!isAllowed(headers)) return refuse("wrong-origin");
      if (!token) return refuse("no-player");
      const id = await players.idOf(token);
      const removal = id && (await players[how](id));
      deleteCookie(context, COOKIE, scope);
      if (getCookie(context, CHOICE_COOKIE)) deleteCookie(context, CHOICE_COOKIE, scope);
      [token, known] = [undefined, undefined];
      return removal ? accept(removal) : refuse("no-player");
    }

    const visitor: Visitor = {
      device,
      deviceIfAny,
      ensureDevice,
      ensureDeviceIfPage,
      keepSeat: (ticket, name) => keepSeat(ticket, name).catch(report),
      leave,
    };
    context.env = { ...context.env, visitor };
    await next();
    if (known && !(await players.reconcile(known))) {
      context.res = respond(context, refuse("no-player"));
    }
  };
}

/**
 * In another site's frame, as on a Hugging Face Space, a cookie must be partitioned. Whether the
 * page has HTTPS is read from its Origin, which a proxy that ends TLS leaves as it is.
 */
export function cookieScope({ req }: Context, mayBeFramed: boolean): CookieOptions {
  const secure = (req.header("Origin") ?? req.url).startsWith("https:");
  return mayBeFramed && secure
    ? { httpOnly: true, secure, sameSite: "None", partitioned: true }
    : { httpOnly: true, secure, sameSite: "Lax" };
}

/** A `jsonHandler` for a request that only a player can make. */
export function playerHandler<Body>(
  schema: Schema<Body>,
  handle: (body: Body, device: Device, caller: Caller) => Promise<Result<object>>,
): Handler<RouteContext> {
  return jsonHandler(schema, async (body, caller) => {
    const device = await caller.visitor.device();
    return device.ok ? handle(body, device.value, caller) : device;
  });
}

/** A `jsonHandler` for a request that someone with no player can make too. */
export function visitorHandler<Body>(
  schema: Schema<Body>,
  handle: (body: Body, device: Device | undefined, caller: Caller) => Promise<Result<object>>,
): Handler<RouteContext> {
  return jsonHandler(schema, async (body, caller) => {
    const device = await caller.visitor.deviceIfAny();
    return device.ok ? handle(body, device.value, caller) : device;
  });
}
