import Cookies from "js-cookie";
import { playerName } from "#engine/name.ts";
import { isOutlived } from "./deletion.ts";

const COOKIE = "rumpus-name";

/** In another site's frame, as on a Space, a browser takes only a cookie that is kept for that site. */
function scope(): Cookies.CookieAttributes {
  const isFramed = window.top !== window.self && isSecureContext;
  return isFramed ? { sameSite: "none", secure: true, partitioned: true } : { sameSite: "lax" };
}

/** The name last played under in this browser, or nothing. */
export function recallName(): string {
  return playerName.safeParse(Cookies.get(COOKIE)).data ?? "";
}

export function rememberName(name: string): void {
  if (!isOutlived()) Cookies.set(COOKIE, name, { expires: 365, ...scope() });
}

export function forgetName(): void {
  Cookies.remove(COOKIE, scope());
}
