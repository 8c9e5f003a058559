import type { Context, Hono, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { except } from "hono/combine";
import { secureHeaders } from "hono/secure-headers";
import { refuse } from "#engine/result.ts";
import { MESSAGE_LIMIT } from "../limits/limits.ts";
import type { EnvVars, OpenGame, RouteContext } from "../served-game.ts";
import { readFrameAncestors } from "./config.ts";
import { respond } from "./responses.ts";

const SELF = "'self'";
const NONE = "'none'";
const PICTURE = /^\/assets\/.*\.svg$/;

/** The SHA-256 of each script and style element that a page holds, in base 64. */
export interface InlineHashes {
  readonly scripts: readonly string[];
  readonly styles: readonly string[];
}

declare module "hono" {
  interface ContextVariableMap {
    /** Set by a route whose page has inline elements, which the policy then allows. */
    inlineHashes?: InlineHashes;
  }
}

/** Adds the security headers and the limit on a body's size, which apply before any route. */
export function addGuards(
  app: Hono<RouteContext>,
  env: EnvVars,
  games: readonly OpenGame[] = [],
): void {
  const framers = readFrameAncestors(env);
  const isFramed = framers.length > 0;
  app.use(async (context, next) => {
    await next();
    context.res.headers.set("Content-Security-Policy", policyOf(context, framers));
  });
  app.use(
    secureHeaders({
      // X-Frame-Options cannot allow particular sites, so it is left out if any is allowed.
      xFrameOptions: !isFramed && "DENY",
      crossOriginResourcePolicy: isFramed ? "cross-origin" : "same-origin",
      // HSTS is left to the proxy that terminates TLS, since the site must also work over HTTP.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  const larger = games.flatMap(({ kit, bodyLimits = {} }) =>
    Object.entries(bodyLimits).map(([path, bytes]) => ({
      path: `/api/${kit.game.id}${path}`,
      bytes,
    })),
  );
  for (const { path, bytes } of larger) app.use(path, limitBody(bytes));
  // A player's copy has a limit of its own.
  const exempt = ["/api/copy/write", ...larger.map(({ path }) => path)];
  app.use("/api/*", except(exempt, limitBody(MESSAGE_LIMIT)));
}

function policyOf(context: Context, framers: readonly string[]): string {
  const inline = context.get("inlineHashes");
  const selfAnd = (hashes: readonly string[] = []): string =>
    [SELF, ...hashes.map((hash) => `'sha256-${hash}'`)].join(" ");
  return [
    `default-src ${SELF}`,
    ...(inline ? [`script-src ${selfAnd(inline.scripts)}`] : []),
    // The page draws QR codes as data URLs.
    `img-src ${SELF} data:`,
    // An animated SVG has inline styles, and Firefox applies the SVG's own policy to them.
    `style-src ${PICTURE.test(context.req.path) ? "'unsafe-inline'" : selfAnd(inline?.styles)}`,
    `object-src ${NONE}`,
    `base-uri ${NONE}`,
    `form-action ${SELF}`,
    `frame-ancestors ${framers.join(" ") || NONE}`,
  ].join("; ");
}

function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: (context) => respond(context, refuse("too-large")) });
}
