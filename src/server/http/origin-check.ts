import type { Logger } from "pino";
import type { EnvVars } from "../served-game.ts";
import { readAllowedOrigins } from "./config.ts";
import { isFromOwnPage } from "./proxy.ts";

/**
 * Tells whether a request is from one of the site's pages, or from a program. The first that is not
 * is logged with `what` it was refused, since the usual cause is a proxy that rewrites Host.
 */
export function makeOriginCheck(
  env: EnvVars,
  log: Logger,
  what: string,
): (headers: Headers) => boolean {
  const origins = readAllowedOrigins(env);
  let hasWarned = false;
  return (headers) => {
    if (isFromOwnPage(headers, origins)) return true;
    if (!hasWarned) {
      log.warn(
        { origin: headers.get("Origin"), host: headers.get("Host") },
        `A page at another origin was refused ${what}. If the page is yours, have the proxy pass on the Host header, or add the origin to ALLOWED_ORIGINS.`,
      );
    }
    hasWarned = true;
    return false;
  };
}
