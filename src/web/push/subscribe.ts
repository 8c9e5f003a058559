// Both the page and the service worker use this.

import type { PushStatus } from "#engine/api/push.ts";
import { type Result, refuse } from "#engine/result.ts";
import { callApi } from "../room/api.ts";

export function readPushStatus(): Promise<Result<PushStatus>> {
  return callApi<PushStatus>("push", "status", {});
}

/**
 * Makes a new subscription and gives it to the server. One that the browser already has may have
 * expired unnoticed, or belong to an earlier key of the server's, so it is never used again.
 */
export async function subscribeAfresh(
  manager: PushManager,
  serverKey: string,
  language: string,
): Promise<Result<object>> {
  let subscription: PushSubscription;
  try {
    await (await manager.getSubscription())?.unsubscribe();
    subscription = await manager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: serverKey,
    });
  } catch {
    return refuse("no-push-service");
  }
  return saveSubscription(subscription, serverKey, language);
}

export function saveSubscription(
  subscription: PushSubscription,
  serverKey: string,
  language: string,
): Promise<Result<object>> {
  const { endpoint, keys } = subscription.toJSON();
  return callApi("push", "subscribe", { endpoint, keys, serverKey, language });
}
