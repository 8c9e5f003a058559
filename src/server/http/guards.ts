import type { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { refuse } from "#engine/result.ts";
import { MESSAGE_LIMIT } from "../limits.ts";
import type { Environment, RouteContext } from "../served-game.ts";
import { readFrameAncestors } from "./config.ts";
import { respond } from "./responses.ts";

const SELF = "'self'";
const NONE = "'none'";
const PICTURE = /^\/assets\/.*\.svg$/;

/** What every request passes before a route sees it. */
export function addGuards(app: Hono<RouteContext>, env: Environment): void {
  const framers = readFrameAncestors(env);
  const isFramed = framers.length > 0;
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: [SELF],
        // A QR code is drawn in the page.
        imgSrc: [SELF, "data:"],
        // An animated picture holds its own styles, and Firefox holds it to its own policy.
        styleSrc: [({ req }) => (PICTURE.test(req.path) ? "'unsafe-inline'" : SELF)],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: isFramed ? framers : [NONE],
      },
      // This header cannot name a site.
      xFrameOptions: !isFramed && "DENY",
      crossOriginResourcePolicy: isFramed ? "cross-origin" : "same-origin",
      // Whether to insist on HTTPS is for whatever terminates it to say.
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
