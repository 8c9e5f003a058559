import type { Server } from "bun";
import { Hono } from "hono";
import { except } from "hono/combine";
import type { Logger } from "pino";
import { refuse } from "#engine/result.ts";
import { limitPerAddress } from "../limits/address-limit.ts";
import { MOST_REQUESTS } from "../limits/limits.ts";
import { Quotas } from "../limits/quota.ts";
import type { Caller, EnvVars, RouteContext } from "../served-game.ts";
import type { SocketData, Sockets } from "../sockets/sockets.ts";
import { readLimitScale, readProxies } from "./config.ts";
import { makeOriginCheck } from "./origin-check.ts";
import { clientAddress, isTrusted, withForwardedOrigin } from "./proxy.ts";
import { respond } from "./responses.ts";

export interface HandlerConfig {
  readonly env: EnvVars;
  readonly log: Logger;
}

interface CallerWithPeer extends Omit<Caller, "visitor"> {
  /** The address at the other end of the connection, which may be a proxy's. */
  readonly peer: string;
  readonly server: Server<SocketData>;
}

type RequestHandler = (
  request: Request,
  server: Server<SocketData>,
) => Response | Promise<Response>;

/**
 * The entry point for every HTTP request. It finds the client's address and applies the rate limit,
 * then upgrades the request to a socket or passes it to the routes.
 */
export function makeRequestHandler(
  { env, log }: HandlerConfig,
  routes: Hono<RouteContext>,
  sockets: Sockets,
): RequestHandler {
  const proxies = readProxies(env);
  const limitScale = readLimitScale(env);
  const isAllowed = makeOriginCheck(env, log, "a socket");
  const quotas = new Quotas();

  const app = new Hono<{ Bindings: CallerWithPeer }>()
    // Assets are exempt because a class fetches thousands at once. The health check is exempt
    // because refusing it would get the server restarted.
    .use(except(["/assets/*", "/healthz"], limitPerAddress(MOST_REQUESTS)))
    .get("/ws", (context) => {
      const { address, quota, server } = context.env;
      const { raw } = context.req;
      if (!isAllowed(raw.headers)) return respond(context, refuse("wrong-origin"));
      const allowed = sockets.mayOpen(address);
      if (!allowed.ok) return respond(context, allowed);
      const isUpgraded = server.upgrade(raw, { data: { address, quota } });
      return isUpgraded ? context.body(null) : respond(context, refuse("malformed"));
    })
    .all("*", ({ req: { raw }, env: caller }) =>
      routes.fetch(isTrusted(caller.peer, proxies) ? withForwardedOrigin(raw) : raw, caller),
    );

  return (request, server) => {
    if (!isValidUrl(request.url)) return new Response(null, { status: 400 });
    const peer = server.requestIP(request)?.address ?? "unknown";
    const address = clientAddress(request.headers, peer, proxies);
    const quota = quotas.of({ address, limitScale });
    return app.fetch(request, { address, limitScale, quota, peer, server });
  };
}

/**
 * Bun builds the URL from the Host header, which can hold anything. An encoded NUL is rejected too,
 * since no file name can contain one.
 */
function isValidUrl(url: string): boolean {
  return URL.canParse(url) && !url.includes("%00");
}
