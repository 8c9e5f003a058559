// What the page's inline script has begun, and leaves for the app. They are separate bundles, so
// the two meet in a global.

import type { ApiRequest } from "../room/api-request.ts";

export interface FirstPaint {
  /** Covers the page with a game's picture, or else with the den. */
  show(game?: string): void;
  hide(): void;
}

/** A location, a URL or a link. */
export type Address = Pick<URL, "pathname" | "search">;

/** What a screen waits for. */
export interface Needs {
  readonly files: ReadonlySet<string>;
  readonly requests: readonly ApiRequest[];
}

interface HeadStart {
  /** The ID of the game that the address opens, if it opens one. */
  readonly game?: string;
  readonly firstPaint: FirstPaint;
  /** Resolves when each stylesheet of the first screen applies, or has failed. */
  readonly styles: Promise<unknown>;
  /** By `requestKey`. */
  readonly responses: Map<string, Promise<Response>>;
  readonly needsAt: (address: Address) => Needs;
}

declare global {
  /** Undefined in a worker, and in tests that load no page. */
  var headStart: HeadStart | undefined;
}

export function requestKey(url: string, body = ""): string {
  return `${url} ${body}`;
}

/** The response to this request if the inline script has sent it. Only the first caller gets it. */
export function takeEarlyResponse(url: string, body?: string): Promise<Response> | undefined {
  const key = requestKey(url, body);
  const response = globalThis.headStart?.responses.get(key);
  globalThis.headStart?.responses.delete(key);
  return response;
}
