// The service worker's side of Web Push. The static site's worker leaves it out.

/// <reference lib="webworker" />

import type { PushMessage } from "#engine/api/push.ts";
import { parseJson } from "#engine/json.ts";
import { notification as en } from "../text/en.json";
import { notification as es } from "../text/es.json";
import { notification as fr } from "../text/fr.json";
import { readPushStatus, subscribeAfresh } from "./subscribe.ts";

/** These are read as they are written, so they can have no gaps. */
const WORDS: Readonly<Record<string, Record<string, string>>> = { en, es, fr };

export function handlePushes(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener("push", (event) => {
    const message = parseJson(event.data?.text() ?? "") as Partial<PushMessage> | undefined;
    event.waitUntil(Promise.allSettled([show(worker, message ?? {}), setBadge(message ?? {})]));
  });
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(openTable(worker, event.notification.data?.path ?? "/"));
  });
  worker.addEventListener("pushsubscriptionchange", (event) => {
    event.waitUntil(renewSubscription(worker));
  });
}

/**
 * Safari takes the permission away if a push shows nothing. So even one that cannot be read, or
 * that finds its table already open, is shown.
 */
async function show(
  worker: ServiceWorkerGlobalScope,
  { kind = "your-turn", language, game, others = [], path = "/" }: Partial<PushMessage>,
): Promise<void> {
  const lang = spoken(language);
  const words = WORDS[lang] ?? en;
  const isKnown = game !== undefined && kind in words;
  const [, gameId] = path.split("/");
  // A right-to-left name must not reorder the words around it.
  const names = new Intl.ListFormat(lang).format(others.map((name) => `\u2068${name}\u2069`));
  const options = {
    body: isKnown ? `${game} · ${names}` : "",
    icon: gameId ? `/icons/${gameId}/icon-192.png` : "/icon-192.png",
    lang,
    data: { path },
    // It replaces the table's last notification, and still makes a sound.
    tag: path,
    renotify: true,
  };
  await worker.registration.showNotification(`${words[isKnown ? kind : "unreadable"]}`, options);

  if (isKnown && (await windowAt(worker, path))?.visibilityState === "visible") {
    for (const shown of await worker.registration.getNotifications({ tag: path })) shown.close();
  }
}

async function setBadge({ waiting }: Partial<PushMessage>): Promise<void> {
  if (waiting !== undefined) await navigator.setAppBadge?.(waiting);
}

/** Other windows are left alone, since one may hold a game in play. */
async function openTable(worker: ServiceWorkerGlobalScope, path: string): Promise<void> {
  const open = await windowAt(worker, path);
  const focused = await open?.focus().catch(() => undefined);
  if (!focused) await worker.clients.openWindow(path);
}

async function windowAt(
  { clients }: ServiceWorkerGlobalScope,
  path: string,
): Promise<WindowClient | undefined> {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find(({ url }) => new URL(url).pathname === path);
}

/** The browser has replaced or dropped the subscription. A deleted player is not made again. */
async function renewSubscription({ registration }: ServiceWorkerGlobalScope): Promise<void> {
  const status = await readPushStatus();
  if (!status.ok || !status.value.hasPlayer) return;
  const { serverKey, subscription } = status.value;
  await subscribeAfresh(registration.pushManager, serverKey, spoken(subscription?.language));
}

function spoken(language = navigator.language.slice(0, 2)): string {
  return language in WORDS ? language : "en";
}
