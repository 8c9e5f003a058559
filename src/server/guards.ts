import type { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { refuse } from "#engine/result.ts";
import { MESSAGE_LIMIT } from "./limits.ts";
import { type Environment, type RouteContext, respond } from "./served-game.ts";

/** What every request passes before a route sees it. */
export function addGuards(app: Hono<RouteContext>, _env: Environment): void {
  // Whether to insist on HTTPS is for whatever terminates it to say.
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.use(
    "/api/*",
    bodyLimit({
      maxSize: MESSAGE_LIMIT,
      onError: (context) => respond(context, refuse("too-large")),
    }),
  );
}
