import Cookies from "js-cookie";
import { playerName } from "#engine/name.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { wasDeletedSinceLoad } from "./deletion.ts";

const COOKIE = "rumpus-name";
/** Set while the name has changed here and the server has not heard. It expires with the name. */
const UNSENT = "rumpus-renamed";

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

/** Keeps a name that was given on this device. */
export function rememberName(name: string): void {
  if (wasDeletedSinceLoad()) return;
  if (name !== recallName()) Cookies.set(UNSENT, "1", { expires: 365, ...cookieScope() });
  store(name);
}

/** Keeps a name that comes from the server, the copy or a file. The server's own name replaces it. */
export function adoptName(name: string): void {
  if (name !== recallName() && !wasDeletedSinceLoad()) store(name);
}

function store(name: string): void {
  Cookies.set(COOKIE, name, { expires: 365, ...cookieScope() });
  unsaved.set(Cookies.get(COOKIE) === undefined ? name : undefined);
}

export function isNameUnsent(): boolean {
  return Cookies.get(UNSENT) !== undefined;
}

export function markNameSent(): void {
  if (isNameUnsent()) Cookies.remove(UNSENT, cookieScope());
}

export function forgetName(): void {
  markNameSent();
  Cookies.remove(COOKIE, cookieScope());
  unsaved.set(undefined);
}

/** Subscribes to changes of name made on this page. Changes in other tabs are not reported. */
export const onRename = unsaved.subscribe;

/** The name that every game offers, for a screen that must follow a change in the settings. */
export function usePlayerName(): string {
  return useObservable({ get: recallName, subscribe: unsaved.subscribe });
}
