import Cookies from "js-cookie";
import { playerName } from "#engine/name.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { wasDeletedSinceLoad } from "./deletion.ts";

const COOKIE = "rumpus-name";

/** In another site's frame, as on a Hugging Face Space, a cookie must be partitioned. */
export function cookieScope(): Cookies.CookieAttributes {
  const isFramed = window.top !== window.self && isSecureContext;
  return isFramed ? { sameSite: "none", secure: true, partitioned: true } : { sameSite: "lax" };
}

/** What was last typed here, if the browser refused the cookie. It lasts as long as the page. */
const unsaved = makeObservable<string | undefined>(undefined);

/** The name last played under in this browser, or an empty string. */
export function recallName(): string {
  return playerName.safeParse(unsaved.get() ?? Cookies.get(COOKIE)).data ?? "";
}

export function rememberName(name: string): void {
  if (wasDeletedSinceLoad()) return;
  Cookies.set(COOKIE, name, { expires: 365, ...cookieScope() });
  unsaved.set(Cookies.get(COOKIE) === undefined ? name : undefined);
}

export function forgetName(): void {
  Cookies.remove(COOKIE, cookieScope());
  unsaved.set(undefined);
}

/** Subscribes to changes of name made on this page. Changes in other tabs are not reported. */
export const onRename = unsaved.subscribe;

/** The name that every game offers, for a screen that must follow a change in the settings. */
export function usePlayerName(): string {
  return useObservable({ get: recallName, subscribe: unsaved.subscribe });
}
