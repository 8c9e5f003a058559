import type { Millis } from "#engine/game.ts";
import { makeObservable } from "../state/observable.ts";
import { RELEASE_PATH } from "./new-release.ts";

const TIMEOUT: Millis = 5000;

/** Why the server is out of reach: this device has no network, or the server does not answer. */
export type Outage = "offline" | "no-server";

/** Undefined while the server answers, and until there is a reason to check. */
export const outage = makeObservable<Outage | undefined>(undefined);

/** An address that answers whenever the page could be loaded again. */
let probe = RELEASE_PATH;

/** Checks are numbered, so that one which hung on a dead network cannot undo a later one. */
let lastStarted = 0;
let lastApplied = 0;

/** Asks the server, because one on this same machine answers even when the browser is offline. */
export async function checkServer(): Promise<void> {
  const check = ++lastStarted;
  const answers = await fetch(probe, {
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT),
  }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (check < lastApplied) return;
  lastApplied = check;
  if (answers) outage.set(undefined);
  else outage.set(navigator.onLine ? "no-server" : "offline");
}

/** Checks `address` whenever there is reason to think that the answer has changed. */
export function watchForOutages(address = RELEASE_PATH): void {
  probe = address;
  const check = (): void => void checkServer();
  for (const type of ["online", "offline", "vite:preloadError"]) addEventListener(type, check);
  addEventListener("focus", () => outage.get() && check());
  // The service worker may have served this page without the server.
  if (navigator.serviceWorker?.controller) check();
}
