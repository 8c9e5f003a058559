// What a game, or the pages outside the games, tell the page's inline script. That script runs before
// any other has arrived, and all that it imports is in the HTML, so it imports very little.

import type { Language } from "#engine/language.ts";
import type { ApiRequest } from "../room/api-request.ts";

/** What importing a source file with `?preload` gives: the addresses of what it was built into. */
export type BuiltFiles = readonly string[] | Readonly<Record<Language, readonly string[]>>;

/** Files, or a request that is safe to send before the player has done anything. */
export type Need = BuiltFiles | ApiRequest;

export interface Visit {
  /** Relative to the game's address, like its routes. It has no trailing slash, unless it is "/". */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly language: Language;
}

export interface Arrival {
  /** The box's `query`. */
  readonly query?: string;
  /** One element, as HTML, that needs no font or other file. Its styles must be imported with it. */
  readonly paint: () => string;
  /** All that the first screen waits for, besides the shared script and text. The largest goes first. */
  readonly needs: (visit: Visit) => readonly (Need | false | undefined)[];
}
