// Whether this device is told of its player's turns. The server's subscription is the record of what
// the player chose, so the cookie alone brings that back too.

import { useEffect } from "react";
import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { callApi } from "../room/api.ts";
import { hasSilentMode as isIPhoneOrIPad } from "../sound/silent-mode.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { makeQueue } from "../state/queue.ts";
import { useLanguage } from "../text/language.ts";
import { readPushStatus, saveSubscription, subscribeAfresh } from "./subscribe.ts";

/** On a first visit the service worker must download the site before it can take a subscription. */
const PATIENCE: Millis = 30_000;

/** Why notifications cannot work in this page. */
export type PushObstacle = "plainHttp" | "framed" | "notInstalled" | "unsupported" | "blocked";

export type PushState =
  | { readonly kind: "checking" | "off" | "on" }
  | { readonly kind: "unavailable"; readonly obstacle: PushObstacle };

const pushState = makeObservable<PushState>(stateAtAGlance());
/** One step at a time, so that a check cannot undo a tap. */
const inTurn = makeQueue();
let queuedCheck: Language | undefined;

/** Checks again whenever the page is shown, since permission is changed in another window. */
export function usePushState(): PushState {
  const language = useLanguage();
  useEffect(() => {
    const check = (): void => queueCheck(language);
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [language]);
  return useObservable(pushState);
}

/** Call it straight from a tap: browsers ask for permission at no other time. */
export async function turnPushOn(language: Language): Promise<Result<object>> {
  if ((await Notification.requestPermission()) !== "granted") {
    pushState.set(stateAtAGlance());
    return refuse("push-not-allowed");
  }
  return inTurn(async () => {
    const registration = await unlessSlow(navigator.serviceWorker.ready);
    if (!registration) return refuse("worker-not-ready");
    const status = await readPushStatus();
    if (!status.ok) return status;
    const saved = await resubscribe(registration, status.value.serverKey, language);
    if (saved.ok) pushState.set({ kind: "on" });
    return saved;
  });
}

export function turnPushOff(): Promise<Result<object>> {
  return inTurn(async () => {
    const answer = await callApi("push", "unsubscribe", {});
    if (!answer.ok && answer.refusal.code !== "no-player") return answer;
    pushState.set({ kind: "off" });
    await (await findSubscription())?.unsubscribe().catch(() => {});
    return accept({});
  });
}

/** Removes all that the browser shows or would show of the player's turns. It needs no server. */
export async function forgetPush(): Promise<void> {
  async function closeAll(): Promise<void> {
    const registration = await navigator.serviceWorker?.getRegistration();
    for (const notification of (await registration?.getNotifications()) ?? []) notification.close();
  }
  const unsubscribed = findSubscription().then((own) => own?.unsubscribe());
  await Promise.allSettled([unsubscribed, closeAll(), navigator.clearAppBadge?.()]);
}

/** What can be told without asking the service worker or the server. */
function stateAtAGlance(): PushState {
  const obstacle = findObstacle();
  if (obstacle) return { kind: "unavailable", obstacle };
  return { kind: Notification.permission === "granted" ? "checking" : "off" };
}

function findObstacle(): PushObstacle | undefined {
  if (!globalThis.isSecureContext) return "plainHttp";
  if (window.top !== window.self) return "framed";
  if (!navigator.serviceWorker || !("PushManager" in window) || !("Notification" in window)) {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    return isIPhoneOrIPad() && !isInstalled ? "notInstalled" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : undefined;
}

/** Several parts of a screen ask at once, and share one check. */
function queueCheck(language: Language): void {
  if (document.hidden || queuedCheck === language) return;
  queuedCheck = language;
  void inTurn(() => {
    queuedCheck = undefined;
    return checkPush(language);
  });
}

/** A browser that was never given permission asks the server nothing. */
async function checkPush(language: Language): Promise<void> {
  const state = stateAtAGlance();
  if (state.kind !== "checking") pushState.set(state);
  else pushState.set({ kind: (await agreeWithServer(language)) ? "on" : "off" });
}

/** Mends whatever differs between the browser's subscription and the server's. */
async function agreeWithServer(language: Language): Promise<boolean> {
  const [own, status] = await Promise.all([findSubscription(), readPushStatus()]);
  if (!status.ok) return own !== undefined;
  const { serverKey, subscription: saved } = status.value;
  if (!saved) {
    await own?.unsubscribe().catch(() => {});
    return false;
  }
  if (own?.endpoint === saved.endpoint && saved.serverKey === serverKey) {
    if (saved.language !== language) await saveSubscription(own, serverKey, language);
    return true;
  }
  const registration = await unlessSlow(navigator.serviceWorker.ready);
  return registration !== undefined && (await resubscribe(registration, serverKey, language)).ok;
}

async function resubscribe(
  { pushManager }: ServiceWorkerRegistration,
  serverKey: string,
  language: Language,
): Promise<Result<object>> {
  const saved = await unlessSlow(subscribeAfresh(pushManager, serverKey, language));
  if (saved?.ok) return saved;
  // While the server cannot be reached, a subscription in the browser is taken to mean "on".
  await (await findSubscription())?.unsubscribe().catch(() => {});
  return saved ?? refuse("no-push-service");
}

async function findSubscription(): Promise<PushSubscription | undefined> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    return (await registration?.pushManager.getSubscription()) ?? undefined;
  } catch {
    return undefined;
  }
}

function unlessSlow<Value>(promise: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([promise, new Promise<undefined>((end) => setTimeout(end, PATIENCE))]);
}
