// How a page asks the API. The page's inline script asks too, so this imports no library.

import { TOUCH_HEADER } from "#engine/api/device.ts";
import type { Millis } from "#engine/game.ts";

export const API_TIMEOUT: Millis = 10_000;

export interface ApiRequest {
  readonly url: string;
  readonly body: string;
}

/** `owner` is a game, or a part of the site such as `player`. */
export function apiRequest(owner: string, route: string, body: unknown): ApiRequest {
  return { url: `/api/${owner}/${route}`, body: JSON.stringify(body) };
}

export function sendApiRequest({ url, body }: ApiRequest): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...(navigator.maxTouchPoints > 1 && { [TOUCH_HEADER]: "1" }),
    },
    // Under the site's own policy of no referrer, some browsers send the Origin "null".
    referrerPolicy: "same-origin",
    body,
    signal: AbortSignal.timeout(API_TIMEOUT),
  });
}
