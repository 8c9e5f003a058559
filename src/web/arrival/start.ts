// The heart of the page's inline script: it paints, and asks for all that the first screen needs at
// once, so that no file waits to be discovered by another.

import { bestLanguage, type Language } from "#engine/language.ts";
import entry from "../frame/mount.tsx?preload";
import { API_TIMEOUT, type ApiRequest, sendApiRequest } from "../room/api-request.ts";
import { peekSetting } from "../saved/peek.ts";
import sharedText from "../text/en.json?preload";
import type { Arrival, BuiltFiles, Need } from "./arrival.ts";
import { makeFirstPaint, type PaintOf } from "./first-paint.ts";
import { type Address, type Needs, requestKey } from "./head-start.ts";
import "./notices.css";

export interface Route {
  readonly game?: string;
  /** That of the game, or of a page outside the games. */
  readonly arrival?: Pick<Arrival, "needs">;
  readonly path: string;
}

export function start(routeOf: (address: Address) => Route, paintOf: PaintOf): void {
  const { game } = routeOf(location);
  const needsAt = (address: Address): Needs => needsOf(routeOf(address), address);
  const { files, requests } = needsAt(location);
  const ofType = (type: RegExp): string[] => [...files].filter((url) => type.test(url));

  // Over HTTP/1.1 a seventh request waits for a connection, so the order is the largest first.
  const scripts = Promise.all(ofType(/\.js$/).map(preloadScript));
  const styles = Promise.all(ofType(/\.css$/).map(loadStyles));
  // An album holds pictures, and waits for the scripts as the pictures below do.
  const fetchData = (url: string): Promise<Response> =>
    url.includes(".album-") ? scripts.then(() => fetch(url)) : fetch(url);
  // Safari does not match a preloaded file to a later `fetch`, so the response is handed over.
  const responses = new Map([
    ...ofType(/\.(txt|json)$/).map((url) => [requestKey(url), fetchData(url)] as const),
    ...requests.map((need) => [requestKey(need.url, need.body), sendApiRequest(need)] as const),
  ]);
  // An answer that nobody has taken by then is out of date, and its body can no longer be read.
  setTimeout(() => responses.clear(), API_TIMEOUT);
  // Whoever takes a response deals with its failure, and nobody may.
  void Promise.allSettled(responses.values());

  const firstPaint = makeFirstPaint(paintOf);
  firstPaint.show(game);
  globalThis.headStart = { game, firstPaint, styles, responses, needsAt };

  // A screen works without these, and they can arrive while the processor is busy with the scripts.
  void Promise.all([scripts, styles]).then(() => {
    loadFonts();
    for (const href of ofType(/\.svg$/)) void addLink({ rel: "preload", as: "image", href });
  });
}

function needsOf({ arrival, path }: Route, { search }: Address): Needs {
  const language = bestLanguage([`${peekSetting("language")}`, ...navigator.languages]);
  const query = new URLSearchParams(search);
  const own = arrival?.needs({ path: path.replace(/\/$/, "") || "/", query, language }) ?? [];
  const needs = [entry, ...own, sharedText].filter((need) => !!need);
  const files = new Set(needs.flatMap((need) => (isRequest(need) ? [] : urlsOf(need, language))));
  return { files, requests: needs.filter(isRequest) };
}

function isRequest(need: Need): need is ApiRequest {
  return "url" in need;
}

function urlsOf(files: BuiltFiles, language: Language): readonly string[] {
  return "length" in files ? files : files[language];
}

function preloadScript(href: string): Promise<unknown> {
  // Safari has `modulepreload` from version 17.
  const isKnown = document.createElement("link").relList.supports("modulepreload");
  return addLink({
    rel: isKnown ? "modulepreload" : "preload",
    as: "script",
    crossOrigin: "",
    href,
  });
}

/** Safari paints nothing while a stylesheet in the head is on its way, so it is preloaded first. */
async function loadStyles(href: string): Promise<void> {
  const link = await addLink({ rel: "preload", as: "style", crossOrigin: "", href });
  if (!link.isConnected) return;
  link.rel = "stylesheet";
  await settled(link);
}

/**
 * Loads the basic letters of each family that the styles declare. A preload would not do, since
 * Chrome does not match one to a stylesheet that already applies.
 */
function loadFonts(): void {
  for (const { family } of document.fonts)
    document.fonts.load(`1em ${family}`, "a").catch(() => {});
}

function addLink(attributes: Partial<HTMLLinkElement>): Promise<HTMLLinkElement> {
  const link = Object.assign(document.createElement("link"), attributes);
  return settled(document.head.appendChild(link));
}

/** A link that fails is removed, so that `import()` asks again and can report the failure. */
function settled(link: HTMLLinkElement): Promise<HTMLLinkElement> {
  return new Promise((resolve) => {
    link.onload = () => resolve(link);
    link.onerror = () => {
      link.remove();
      resolve(link);
    };
  });
}
