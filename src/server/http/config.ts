import type { EnvVars } from "../served-game.ts";
import { StartError } from "../start-error.ts";
import { PRIVATE_NETWORKS, type Proxies, THIS_MACHINE } from "./proxy.ts";

const MOST_PROXIES = 9;
const LARGEST_SCALE = 1_000_000;

/**
 * Without `TRUST_PROXY`, only a proxy on this machine is trusted. In a Hugging Face Space private
 * networks are too, because a Space can be reached only through a proxy on one.
 */
export function readProxies(env: EnvVars): Proxies {
  const typed = env.TRUST_PROXY?.trim();
  if (!typed) return isSpace(env) ? PRIVATE_NETWORKS : THIS_MACHINE;
  if (/^\d+$/.test(typed) && Number(typed) <= MOST_PROXIES) return Number(typed);
  throw new StartError(
    `TRUST_PROXY must be the number of proxies in front of the server, from 0 to ${MOST_PROXIES}.`,
  );
}

/** The factor by which every rate limit and quota is multiplied. */
export function readLimitScale(env: EnvVars): number {
  const scale = Number(env.LIMIT_SCALE?.trim() || 1);
  if (scale > 0 && scale <= LARGEST_SCALE) return scale;
  throw new StartError(
    `LIMIT_SCALE must be a number above 0 and up to ${LARGEST_SCALE}, such as 10 or 0.5.`,
  );
}

/** The origins, besides the server's own, whose pages may open a socket. */
export function readAllowedOrigins(env: EnvVars): string[] {
  return [...readOrigins(env, "ALLOWED_ORIGINS"), ...readOrigins(env, "SPACE_HOST")];
}

/** The sites that may show the page in a frame. */
export function readFrameAncestors(env: EnvVars): string[] {
  const space = isSpace(env) ? ["https://huggingface.co"] : [];
  return [...readOrigins(env, "FRAME_ANCESTORS"), ...space];
}

/** Hugging Face sets `SPACE_ID` in every Space. */
function isSpace(env: EnvVars): boolean {
  return Boolean(env.SPACE_ID?.trim());
}

function readOrigins(env: EnvVars, name: string): string[] {
  return (env[name]?.match(/[^\s,;]+/g) ?? []).map((typed) => {
    const origin = URL.parse(typed.includes("://") ? typed : `https://${typed}`)?.origin ?? "";
    if (/^https?:\/\/[\w.:[\]-]+$/.test(origin)) return origin;
    throw new StartError(
      `${name} must list sites in full, such as https://example.org, with commas between them.`,
    );
  });
}
