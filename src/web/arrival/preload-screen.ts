import type { Address } from "./head-start.ts";

const asked = new Set<string>();

/** Downloads the files of the screen at another address, and neither runs nor applies them. */
export function preloadScreen(address: Address): void {
  for (const href of globalThis.headStart?.needsAt(address).files ?? []) {
    if (!asked.has(href) && !document.querySelector(`link[href="${href}"]`)) preloadFile(href);
    asked.add(href);
  }
}

/** It is not a `modulepreload`, whose failure a browser would remember until the next reload. */
function preloadFile(href: string): void {
  const as = href.endsWith(".js") ? "script" : href.endsWith(".css") && "style";
  if (!as) {
    // Reading a response to its end leaves it in the browser's cache.
    void Promise.allSettled([fetch(href).then((response) => response.blob())]);
    return;
  }
  const link = document.createElement("link");
  Object.assign(link, { rel: "preload", as, crossOrigin: "", href, onerror: () => link.remove() });
  document.head.append(link);
}
